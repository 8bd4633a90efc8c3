CREATE TABLE public.clock (
    uptime bigint NOT NULL,
    at bigint NOT NULL
);
ALTER TABLE ONLY public.clock REPLICA IDENTITY FULL;
CREATE TABLE public.entries (
    match text NOT NULL,
    seq integer NOT NULL,
    at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.matches (
    id text NOT NULL,
    header text NOT NULL,
    due bigint
);
CREATE UNLOGGED TABLE public.presence (
    match text NOT NULL,
    server bigint NOT NULL,
    seats integer NOT NULL
);
CREATE UNLOGGED TABLE public.servers (
    id bigint NOT NULL
);
CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);
INSERT INTO public.clock VALUES (9598, 1798189296570);
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 0, 1798189287015, '{"events":[{"type":"join","at":1798189287007,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189287007,"seat":1,"name":""}],"tokens":["3flqgq8Pp6sHpIGsPrRSI2XYV8Td39Rf4WU_B1fgwFM",null],"invite":"eQJIwb0DN46XXgirZnZ0p-D5hmgZNC90ho1qI8BBbCE"}');
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 1, 1798189287067, '{"events":[{"type":"join","at":1798189287066,"seat":1,"name":"李"},{"type":"start","at":1798189287066}],"tokens":["3flqgq8Pp6sHpIGsPrRSI2XYV8Td39Rf4WU_B1fgwFM","NihRRlzWFu0hU1hXNPaQ-zXeFaRjp26N-RX52vhqhQI"]}');
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 2, 1798189287109, '{"events":[{"type":"move","at":1798189287106,"move":"c"}],"request":"0:k2"}');
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 3, 1798189287150, '{"events":[{"type":"move","at":1798189287150,"move":"c"}],"request":"1:k3"}');
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 4, 1798189287210, '{"events":[{"type":"move","at":1798189287208,"move":"a"}],"request":"0:k4"}');
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 5, 1798189287232, '{"events":[{"type":"offer","at":1798189287225,"offer":{"kind":"takeback","seat":0}}],"request":"0:k5"}');
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 6, 1798189287258, '{"events":[{"type":"takeback","at":1798189287257,"ply":2},{"type":"offer","at":1798189287257,"offer":null}],"request":"1:k6"}');
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 7, 1798189287303, '{"events":[{"type":"move","at":1798189287302,"move":"g"}],"request":"0:k7"}');
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 8, 1798189287386, '{"events":[{"type":"move","at":1798189287386,"move":"e"}],"request":"1:k8"}');
INSERT INTO public.entries VALUES ('OzOJNGVt6DbC', 9, 1798189287412, '{"events":[{"type":"offer","at":1798189287412,"offer":{"kind":"draw","seat":1}}],"request":"1:k9"}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 0, 1798189287451, '{"events":[{"type":"join","at":1798189287436,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189287436,"seat":1,"name":""}],"tokens":["Ho3uuAMeME4Rd2iaMIJSZ79dxKNw9d5bXPmC_JbuVug",null],"invite":"FrNUQDhzv-9ojBbDRRo2YGyjKLgI0cjN7i2nf70UTXU"}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 1, 1798189287486, '{"events":[{"type":"join","at":1798189287483,"seat":1,"name":"李"},{"type":"start","at":1798189287483}],"tokens":["Ho3uuAMeME4Rd2iaMIJSZ79dxKNw9d5bXPmC_JbuVug","ZDpl89DVkRc0X7sdCgTlmE6BzYuBmvREKihFQ3H0C_Q"]}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 2, 1798189287537, '{"events":[{"type":"move","at":1798189287537,"move":"b2"}],"request":"0:k12"}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 3, 1798189287577, '{"events":[{"type":"move","at":1798189287575,"move":"c1"}],"request":"1:k13"}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 4, 1798189287624, '{"events":[{"type":"move","at":1798189287622,"move":"b1"}],"request":"0:k14"}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 5, 1798189287645, '{"events":[{"type":"offer","at":1798189287642,"offer":{"kind":"takeback","seat":0}}],"request":"0:k15"}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 6, 1798189287678, '{"events":[{"type":"takeback","at":1798189287671,"ply":2},{"type":"offer","at":1798189287671,"offer":null}],"request":"1:k16"}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 7, 1798189287734, '{"events":[{"type":"move","at":1798189287733,"move":"a1"}],"request":"0:k17"}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 8, 1798189287821, '{"events":[{"type":"move","at":1798189287817,"move":"a2"}],"request":"1:k18"}');
INSERT INTO public.entries VALUES ('Mquh3QVpaCmf', 9, 1798189287875, '{"events":[{"type":"offer","at":1798189287872,"offer":{"kind":"draw","seat":1}}],"request":"1:k19"}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 0, 1798189287930, '{"events":[{"type":"join","at":1798189287925,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189287925,"seat":1,"name":""}],"tokens":["GeoDFFGsdaBPeXa8zeMQuiWGg3upBTlsXseuNhuAGvQ",null],"invite":"jzb7RCsBrhtkRt1gvKCroDWYWTZtm6cFq_SvaXfAJ7A"}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 1, 1798189287976, '{"events":[{"type":"join","at":1798189287975,"seat":1,"name":"李"},{"type":"start","at":1798189287975}],"tokens":["GeoDFFGsdaBPeXa8zeMQuiWGg3upBTlsXseuNhuAGvQ","nf4Jb5sgnynz4iAd24XcmHyq5VX37XfBL_MM-XbnMgI"]}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 2, 1798189288043, '{"events":[{"type":"move","at":1798189288040,"move":"k2"}],"request":"0:k22"}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 3, 1798189288099, '{"events":[{"type":"move","at":1798189288094,"move":"h4"}],"request":"1:k23"}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 4, 1798189288180, '{"events":[{"type":"move","at":1798189288177,"move":"e8"}],"request":"0:k24"}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 5, 1798189288221, '{"events":[{"type":"offer","at":1798189288216,"offer":{"kind":"takeback","seat":0}}],"request":"0:k25"}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 6, 1798189288259, '{"events":[{"type":"takeback","at":1798189288253,"ply":2},{"type":"offer","at":1798189288253,"offer":null}],"request":"1:k26"}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 7, 1798189288344, '{"events":[{"type":"move","at":1798189288343,"move":"j5"}],"request":"0:k27"}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 8, 1798189288400, '{"events":[{"type":"move","at":1798189288398,"move":"i1"}],"request":"1:k28"}');
INSERT INTO public.entries VALUES ('ArccB9-rVJy1', 9, 1798189288423, '{"events":[{"type":"offer","at":1798189288421,"offer":{"kind":"draw","seat":1}}],"request":"1:k29"}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 0, 1798189288463, '{"events":[{"type":"join","at":1798189288448,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189288448,"seat":1,"name":""}],"tokens":["cP8CKq7mwv7GoMFJmpOKNFPsATm-75BlRdGLvDWmn94",null],"invite":"kpWtJPSfEIp0lzKZz5Luw1tsRsqzfcXeyXH1x5br114"}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 1, 1798189288481, '{"events":[{"type":"join","at":1798189288477,"seat":1,"name":"李"},{"type":"start","at":1798189288478}],"tokens":["cP8CKq7mwv7GoMFJmpOKNFPsATm-75BlRdGLvDWmn94","Dwjkl_bnURXf0Ija4bbJIsonkmJ96yHqcDo2HlldEbw"]}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 2, 1798189288531, '{"events":[{"type":"move","at":1798189288516,"move":"heavy"},{"type":"chance","at":1798189288516,"move":"roll5"}],"request":"0:k32"}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 3, 1798189288564, '{"events":[{"type":"move","at":1798189288562,"move":"heavy"},{"type":"chance","at":1798189288562,"move":"roll3"}],"request":"1:k33"}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 4, 1798189288614, '{"events":[{"type":"move","at":1798189288613,"move":"guard"}],"request":"0:k34"}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 5, 1798189288632, '{"events":[{"type":"offer","at":1798189288623,"offer":{"kind":"takeback","seat":0}}],"request":"0:k35"}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 6, 1798189288641, '{"events":[{"type":"takeback","at":1798189288640,"ply":4},{"type":"offer","at":1798189288640,"offer":null}],"request":"1:k36"}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 7, 1798189288658, '{"events":[{"type":"move","at":1798189288658,"move":"guard"}],"request":"0:k37"}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 8, 1798189288718, '{"events":[{"type":"move","at":1798189288716,"move":"heal"}],"request":"1:k38"}');
INSERT INTO public.entries VALUES ('t9u48INJWLbD', 9, 1798189288750, '{"events":[{"type":"offer","at":1798189288745,"offer":{"kind":"draw","seat":1}}],"request":"1:k39"}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 0, 1798189288786, '{"events":[{"type":"join","at":1798189288774,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189288774,"seat":1,"name":""},{"type":"control","at":1798189288774,"control":{"minutes":60,"increment":5}}],"tokens":["KP6cuE8-PFY40aoSahr4-iUhk_Yhi-8DVFKnuzdsrR4",null],"invite":"1fd2AgJmSStBOjCBxWpqlmXxyODvWy8qUHR_1J9m0LE"}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 1, 1798189288816, '{"events":[{"type":"join","at":1798189288814,"seat":1,"name":"李"},{"type":"start","at":1798189288814}],"tokens":["KP6cuE8-PFY40aoSahr4-iUhk_Yhi-8DVFKnuzdsrR4","skSfk0D6NwWeaffnMECoZgc85dTMPwPnCqmadFN9ChU"]}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 2, 1798189288864, '{"events":[{"type":"move","at":1798189288860,"move":"g1h3"}],"request":"0:k42"}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 3, 1798189288917, '{"events":[{"type":"move","at":1798189288914,"move":"c7c6"},{"type":"clocks","at":1798189288915,"left":[3600000,3600000],"running":0,"since":1940}],"request":"1:k43"}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 4, 1798189288972, '{"events":[{"type":"move","at":1798189288968,"move":"d2d3"},{"type":"clocks","at":1798189288968,"left":[3604946,3600000],"running":1,"since":1994}],"request":"0:k44"}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 5, 1798189289001, '{"events":[{"type":"offer","at":1798189288998,"offer":{"kind":"takeback","seat":0}}],"request":"0:k45"}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 6, 1798189289025, '{"events":[{"type":"takeback","at":1798189289022,"ply":2},{"type":"offer","at":1798189289022,"offer":null},{"type":"clocks","at":1798189289022,"left":[3604946,3599947],"running":0,"since":2047}],"request":"1:k46"}');
INSERT INTO public.entries VALUES ('rG1-NitmN2RO', 4, 1798189290133, '{"events":[{"type":"move","at":1798189290130,"move":"i4i6"}],"request":"0:k64"}');
INSERT INTO public.entries VALUES ('rG1-NitmN2RO', 5, 1798189290254, '{"events":[{"type":"move","at":1798189290249,"move":"e7e6"}],"request":"1:k67"}');
INSERT INTO public.entries VALUES ('rG1-NitmN2RO', 6, 1798189290318, '{"events":[{"type":"move","at":1798189290317,"move":"a4a5"}],"request":"0:k68"}');
INSERT INTO public.entries VALUES ('rG1-NitmN2RO', 7, 1798189290349, '{"events":[{"type":"offer","at":1798189290346,"offer":{"kind":"draw","seat":1}}],"request":"1:k69"}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 0, 1798189290383, '{"events":[{"type":"join","at":1798189290363,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189290364,"seat":1,"name":""}],"tokens":["PrKV_OeAr7W0TtFWyI2SdeKebIyzIqwIfncDermKMHY",null],"invite":"EfB8U8y3LFphWpYoGdTftRaGmAhDtNd5wrHoIan-Kdc"}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 1, 1798189290412, '{"events":[{"type":"join","at":1798189290411,"seat":1,"name":"李"},{"type":"start","at":1798189290411}],"tokens":["PrKV_OeAr7W0TtFWyI2SdeKebIyzIqwIfncDermKMHY","YybWepZWqmH_-7FtBEYSOGJV4NMM6C-HLMzW8SX0xV4"]}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 2, 1798189290461, '{"events":[{"type":"move","at":1798189290455,"move":"f2f4"}],"request":"0:k72"}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 3, 1798189290517, '{"events":[{"type":"move","at":1798189290511,"move":"h7h6"}],"request":"1:k73"}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 4, 1798189290576, '{"events":[{"type":"move","at":1798189290570,"move":"h2h3"}],"request":"0:k74"}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 5, 1798189290599, '{"events":[{"type":"offer","at":1798189290598,"offer":{"kind":"takeback","seat":0}}],"request":"0:k75"}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 6, 1798189290624, '{"events":[{"type":"takeback","at":1798189290623,"ply":2},{"type":"offer","at":1798189290623,"offer":null}],"request":"1:k76"}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 7, 1798189290680, '{"events":[{"type":"move","at":1798189290679,"move":"f4f5"}],"request":"0:k77"}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 8, 1798189290741, '{"events":[{"type":"move","at":1798189290731,"move":"h6h5"}],"request":"1:k78"}');
INSERT INTO public.entries VALUES ('ntQNNMFBQ4xI', 9, 1798189290767, '{"events":[{"type":"offer","at":1798189290762,"offer":{"kind":"draw","seat":1}}],"request":"1:k79"}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 0, 1798189290792, '{"events":[{"type":"join","at":1798189290783,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189290783,"seat":1,"name":""}],"tokens":["EndFl1Sw3f-0gJ85YFODi3KfP7yDd3uyyPGaflV3-nU",null],"invite":"bwD-I8SvJm05ivRSc-j17guB30Y91qrJyWh16ggv7Lo"}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 1, 1798189290820, '{"events":[{"type":"join","at":1798189290819,"seat":1,"name":"李"},{"type":"start","at":1798189290819}],"tokens":["EndFl1Sw3f-0gJ85YFODi3KfP7yDd3uyyPGaflV3-nU","4d3ynic9s-m2bqb2MDeuL_JDS6frs43sbJ1HXlJ_8IE"]}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 2, 1798189290860, '{"events":[{"type":"move","at":1798189290849,"move":"f2f4"}],"request":"0:k82"}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 3, 1798189290878, '{"events":[{"type":"move","at":1798189290877,"move":"a7a5"}],"request":"1:k83"}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 4, 1798189290936, '{"events":[{"type":"move","at":1798189290935,"move":"g1e3"}],"request":"0:k84"}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 5, 1798189290967, '{"events":[{"type":"offer","at":1798189290966,"offer":{"kind":"takeback","seat":0}}],"request":"0:k85"}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 6, 1798189290989, '{"events":[{"type":"takeback","at":1798189290985,"ply":2},{"type":"offer","at":1798189290985,"offer":null}],"request":"1:k86"}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 7, 1798189291060, '{"events":[{"type":"move","at":1798189291048,"move":"b1c3"}],"request":"0:k87"}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 8, 1798189291107, '{"events":[{"type":"move","at":1798189291107,"move":"i7i6"}],"request":"1:k88"}');
INSERT INTO public.entries VALUES ('kuTt9nCOCMjt', 9, 1798189291120, '{"events":[{"type":"offer","at":1798189291120,"offer":{"kind":"draw","seat":1}}],"request":"1:k89"}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 0, 1798189291166, '{"events":[{"type":"join","at":1798189291154,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189291154,"seat":1,"name":""}],"tokens":["CkFK2Pmbu9_euml65OrzEepk8_DAHXSY3dIJJgB5_xE",null],"invite":"6EbYRRXXVBEHeFTIPmYKkQnw9v-3x1F1wy5QLWMF1T4"}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 1, 1798189291192, '{"events":[{"type":"join","at":1798189291191,"seat":1,"name":"李"},{"type":"start","at":1798189291191}],"tokens":["CkFK2Pmbu9_euml65OrzEepk8_DAHXSY3dIJJgB5_xE","vqCarsFdGo2MOgY-plYAgYEd_q9D57yk1hxUoULPxTo"]}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 2, 1798189291242, '{"events":[{"type":"move","at":1798189291241,"move":"b1c3"}],"request":"0:k92"}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 3, 1798189291293, '{"events":[{"type":"move","at":1798189291291,"move":"b6a4"}],"request":"1:k93"}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 4, 1798189291342, '{"events":[{"type":"move","at":1798189291340,"move":"b2b3"}],"request":"0:k94"}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 5, 1798189291371, '{"events":[{"type":"offer","at":1798189291368,"offer":{"kind":"takeback","seat":0}}],"request":"0:k95"}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 6, 1798189291405, '{"events":[{"type":"takeback","at":1798189291396,"ply":2},{"type":"offer","at":1798189291397,"offer":null}],"request":"1:k96"}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 7, 1798189291458, '{"events":[{"type":"move","at":1798189291458,"move":"c1b1"}],"request":"0:k97"}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 8, 1798189291492, '{"events":[{"type":"move","at":1798189291490,"move":"a4b6"}],"request":"1:k98"}');
INSERT INTO public.entries VALUES ('3WT-OeBlK3c9', 9, 1798189291513, '{"events":[{"type":"offer","at":1798189291509,"offer":{"kind":"draw","seat":1}}],"request":"1:k99"}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 0, 1798189291547, '{"events":[{"type":"join","at":1798189291546,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189291546,"seat":1,"name":""}],"tokens":["zMAsa4KlS2JOlGa_L8sGzebfdi0_BcfEdK5BjmjxUiw",null],"invite":"AdXJCr8oQiV90nLZZtssAkzbyxr5zz4DPkUlnWXaI0s"}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 1, 1798189291569, '{"events":[{"type":"join","at":1798189291569,"seat":1,"name":"李"},{"type":"start","at":1798189291569}],"tokens":["zMAsa4KlS2JOlGa_L8sGzebfdi0_BcfEdK5BjmjxUiw","jqjFf-kXjRXBblxygyqzh9VsB1ljIlJ1acXUCy-N9vM"]}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 2, 1798189291605, '{"events":[{"type":"move","at":1798189291603,"move":"a2a3"}],"request":"0:k102"}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 3, 1798189291638, '{"events":[{"type":"move","at":1798189291635,"move":"c4c3"}],"request":"1:k103"}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 4, 1798189291713, '{"events":[{"type":"move","at":1798189291711,"move":"b2b3"}],"request":"0:k104"}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 5, 1798189291743, '{"events":[{"type":"offer","at":1798189291735,"offer":{"kind":"takeback","seat":0}}],"request":"0:k105"}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 7, 1798189289099, '{"events":[{"type":"move","at":1798189289095,"move":"b1a3"},{"type":"clocks","at":1798189289096,"left":[3609870,3599947],"running":1,"since":2123}],"request":"0:k47"}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 8, 1798189289157, '{"events":[{"type":"move","at":1798189289154,"move":"g7g6"},{"type":"clocks","at":1798189289154,"left":[3609870,3604889],"running":0,"since":2181}],"request":"1:k48"}');
INSERT INTO public.entries VALUES ('f5j9Pd0DhAoE', 9, 1798189289204, '{"events":[{"type":"offer","at":1798189289198,"offer":{"kind":"draw","seat":1}}],"request":"1:k49"}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 0, 1798189289249, '{"events":[{"type":"join","at":1798189289237,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189289237,"seat":1,"name":""},{"type":"control","at":1798189289237,"control":{"days":3}}],"tokens":["gIYxGbMFpUGjz6wS2n4AdwGCx3UIqbPSK8FoY47SmQ4",null],"invite":"bjcJ0miQuuJXNwax184fv5-38Yc2c5wVddG5qUP7UVk"}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 1, 1798189289301, '{"events":[{"type":"join","at":1798189289291,"seat":1,"name":"李"},{"type":"start","at":1798189289291}],"tokens":["gIYxGbMFpUGjz6wS2n4AdwGCx3UIqbPSK8FoY47SmQ4","xGLr2WbWbJ3_-UFvGDplb6d0_caR9rJKQvlrHtsafuU"]}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 2, 1798189289392, '{"events":[{"type":"move","at":1798189289378,"move":"10-15"}],"request":"0:k52"}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 3, 1798189289490, '{"events":[{"type":"move","at":1798189289489,"move":"22-18"},{"type":"clocks","at":1798189289489,"left":[259200000,259200000],"running":0,"since":2516}],"request":"1:k53"}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 4, 1798189289546, '{"events":[{"type":"move","at":1798189289545,"move":"15x22"},{"type":"clocks","at":1798189289545,"left":[259200000,259200000],"running":1,"since":2572}],"request":"0:k54"}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 5, 1798189289569, '{"events":[{"type":"offer","at":1798189289565,"offer":{"kind":"takeback","seat":0}}],"request":"0:k55"}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 6, 1798189289593, '{"events":[{"type":"takeback","at":1798189289589,"ply":2},{"type":"offer","at":1798189289589,"offer":null},{"type":"clocks","at":1798189289589,"left":[259200000,259200000],"running":0,"since":2616}],"request":"1:k56"}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 7, 1798189289649, '{"events":[{"type":"move","at":1798189289641,"move":"15x22"},{"type":"clocks","at":1798189289641,"left":[259200000,259200000],"running":1,"since":2668}],"request":"0:k57"}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 8, 1798189289699, '{"events":[{"type":"move","at":1798189289698,"move":"25x18"},{"type":"clocks","at":1798189289698,"left":[259200000,259200000],"running":0,"since":2725}],"request":"1:k58"}');
INSERT INTO public.entries VALUES ('cMtU5rsENHtA', 9, 1798189289750, '{"events":[{"type":"offer","at":1798189289735,"offer":{"kind":"draw","seat":1}}],"request":"1:k59"}');
INSERT INTO public.entries VALUES ('rG1-NitmN2RO', 0, 1798189289829, '{"events":[{"type":"join","at":1798189289827,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189289827,"seat":1,"name":""}],"tokens":["2txVmP4PccV-VOZ4JwtpfZkJ_wtY8P3srXKFT6surRQ",null],"invite":"ICGwrZ6kOj_HTvbUAM4r5AOVY2Y9B91lCUBs6ZI_BlY"}');
INSERT INTO public.entries VALUES ('rG1-NitmN2RO', 1, 1798189289920, '{"events":[{"type":"join","at":1798189289917,"seat":1,"name":"李"},{"type":"start","at":1798189289917}],"tokens":["2txVmP4PccV-VOZ4JwtpfZkJ_wtY8P3srXKFT6surRQ","88aIMBNdMhikFpXyRYHFg_ORujqwsDLiVc-q0dqImLM"]}');
INSERT INTO public.entries VALUES ('rG1-NitmN2RO', 2, 1798189290005, '{"events":[{"type":"move","at":1798189290001,"move":"setup:2827422426/85S574274B/6B93623M6B/BFB253B533","isSecret":true}],"request":"0:k62"}');
INSERT INTO public.entries VALUES ('rG1-NitmN2RO', 3, 1798189290059, '{"events":[{"type":"move","at":1798189290055,"move":"setup:722242M225/B3282679S8/7B546BB563/3453BFB463","isSecret":true}],"request":"1:k63"}');
INSERT INTO public.entries VALUES ('rvyLlFu6wU5_', 3, 1798189292169, '{"events":[{"type":"move","at":1798189292153,"move":"c"}],"request":"1:k113"}');
INSERT INTO public.entries VALUES ('rvyLlFu6wU5_', 4, 1798189292229, '{"events":[{"type":"move","at":1798189292225,"move":"g"}],"request":"0:k114"}');
INSERT INTO public.entries VALUES ('rvyLlFu6wU5_', 5, 1798189292312, '{"events":[{"type":"move","at":1798189292301,"move":"e"}],"request":"1:k115"}');
INSERT INTO public.entries VALUES ('rvyLlFu6wU5_', 6, 1798189292350, '{"events":[{"type":"result","at":1798189292344,"winner":1,"reason":"resignation"}],"request":"0:k116"}');
INSERT INTO public.entries VALUES ('rvyLlFu6wU5_', 7, 1798189292405, '{"events":[{"type":"offer","at":1798189292397,"offer":{"kind":"rematch","seat":0}}],"request":"0:k117"}');
INSERT INTO public.entries VALUES ('S_K20SA9qqzt', 0, 1798189292438, '{"events":[{"type":"join","at":1798189292437,"seat":0,"name":"李"},{"type":"join","at":1798189292437,"seat":1,"name":"Zoë \"Z\""},{"type":"start","at":1798189292437}],"tokens":["j1diwdCFkdXJpQ0vNQmOsV7UZEQKcFxLpxPBy58mXew","R2lI_ZeWgPzgDkGpuKQ-7rYOH1tYBvipExdxTqA7cTc"]}');
INSERT INTO public.entries VALUES ('rvyLlFu6wU5_', 8, 1798189292438, '{"events":[{"type":"rematch","at":1798189292437,"next":"S_K20SA9qqzt"}],"request":"1:k118"}');
INSERT INTO public.entries VALUES ('maDDwahr4DJV', 0, 1798189292481, '{"events":[{"type":"join","at":1798189292480,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189292480,"seat":1,"name":""},{"type":"computer","at":1798189292480,"seat":1,"bot":"easy"},{"type":"start","at":1798189292480}],"tokens":["GuvE7HvOTN7ib9-__ZWL-Do2akP61wSJ996Hy0oDLko",null],"invite":"xZYttR823GqwPiYLMQ4gLVdI1cdk9fNP5G6topTU7DA"}');
INSERT INTO public.entries VALUES ('maDDwahr4DJV', 1, 1798189292529, '{"events":[{"type":"move","at":1798189292525,"move":"d"}],"request":"0:k120"}');
INSERT INTO public.entries VALUES ('maDDwahr4DJV', 2, 1798189292877, '{"events":[{"type":"move","at":1798189292872,"move":"d"}]}');
INSERT INTO public.entries VALUES ('qwzypKghELzI', 0, 1798189296550, '{"events":[{"type":"join","at":1798189296544,"seat":0,"name":"Ann"},{"type":"join","at":1798189296544,"seat":1,"name":""}],"tokens":["s7TtvAxP5Z1Fm8WfChsFyiPLh-fgzoi867Xh-Ikc9oY",null],"invite":"vt1NT1nI1BYtp7cBMvNYqlA5H0-Qu6ZXTI7CJPCAnHY"}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 6, 1798189291765, '{"events":[{"type":"takeback","at":1798189291763,"ply":2},{"type":"offer","at":1798189291763,"offer":null}],"request":"1:k106"}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 7, 1798189291818, '{"events":[{"type":"move","at":1798189291814,"move":"d2d3"}],"request":"0:k107"}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 8, 1798189291869, '{"events":[{"type":"move","at":1798189291865,"move":"d5a2"}],"request":"1:k108"}');
INSERT INTO public.entries VALUES ('I__HKibIEoah', 9, 1798189291893, '{"events":[{"type":"offer","at":1798189291889,"offer":{"kind":"draw","seat":1}}],"request":"1:k109"}');
INSERT INTO public.entries VALUES ('rvyLlFu6wU5_', 0, 1798189291949, '{"events":[{"type":"join","at":1798189291927,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798189291927,"seat":1,"name":""}],"tokens":["R2lI_ZeWgPzgDkGpuKQ-7rYOH1tYBvipExdxTqA7cTc",null],"invite":"stw7xbY7aGl95GnRpXk3P-vfkqkWNrMllCKovSdP-nw"}');
INSERT INTO public.entries VALUES ('rvyLlFu6wU5_', 1, 1798189292005, '{"events":[{"type":"join","at":1798189292003,"seat":1,"name":"李"},{"type":"start","at":1798189292003}],"tokens":["R2lI_ZeWgPzgDkGpuKQ-7rYOH1tYBvipExdxTqA7cTc","j1diwdCFkdXJpQ0vNQmOsV7UZEQKcFxLpxPBy58mXew"]}');
INSERT INTO public.entries VALUES ('rvyLlFu6wU5_', 2, 1798189292093, '{"events":[{"type":"move","at":1798189292057,"move":"b"}],"request":"0:k112"}');
INSERT INTO public.matches VALUES ('OzOJNGVt6DbC', '{"version":1,"game":"connect4","options":{"rows":6,"columns":7,"length":4,"gravity":true},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('Mquh3QVpaCmf', '{"version":1,"game":"tictactoe","options":{"size":3},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('ArccB9-rVJy1', '{"version":1,"game":"gomoku","options":{"rows":15,"columns":15,"length":5,"gravity":false},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('t9u48INJWLbD', '{"version":1,"game":"battle","options":{"rules":"duel","hitPoints":60,"damage":10},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('f5j9Pd0DhAoE', '{"version":1,"game":"chess","options":{"fen":""},"score":{"wins":[0,0],"draws":0}}', 3612051);
INSERT INTO public.matches VALUES ('cMtU5rsENHtA', '{"version":1,"game":"checkers","options":{"fen":""},"score":{"wins":[0,0],"draws":0}}', 259202725);
INSERT INTO public.matches VALUES ('rG1-NitmN2RO', '{"version":1,"game":"stratego","options":{"drawAfter":20},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('ntQNNMFBQ4xI', '{"version":1,"game":"chess960","options":{"arrangement":504,"fen":""},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('kuTt9nCOCMjt', '{"version":1,"game":"capablanca","options":{"fen":""},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('3WT-OeBlK3c9', '{"version":1,"game":"losalamos","options":{"fen":""},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('I__HKibIEoah', '{"version":1,"game":"gardner","options":{"fen":""},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('rvyLlFu6wU5_', '{"version":1,"game":"connect4","options":{"rows":6,"columns":7,"length":4,"gravity":true},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('S_K20SA9qqzt', '{"version":1,"game":"connect4","options":{"rows":6,"columns":7,"length":4,"gravity":true},"score":{"wins":[1,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('maDDwahr4DJV', '{"version":1,"game":"connect4","options":{"rows":6,"columns":7,"length":4,"gravity":true},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.matches VALUES ('qwzypKghELzI', '{"version":1,"game":"gomoku","options":{"rows":15,"columns":15,"length":5,"gravity":false},"score":{"wins":[0,0],"draws":0}}', NULL);
INSERT INTO public.servers VALUES (274170252238416);
INSERT INTO public.settings VALUES ('twoply-version', '1');
INSERT INTO public.settings VALUES ('secret', 'yKKa_wQALOHWQJL-edQSWc1O5xkJ4zletQ3P6tf__ZA');
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_key PRIMARY KEY (match, seq);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (match, server);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
CREATE INDEX matches_due ON public.matches USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX presence_server ON public.presence USING btree (server);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_match_fkey FOREIGN KEY (match) REFERENCES public.matches(id) ON DELETE CASCADE;
