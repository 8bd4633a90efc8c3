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
    due bigint,
    tournament text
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
CREATE TABLE public.twoply_tournament_entries (
    tournament text NOT NULL,
    seq integer NOT NULL,
    at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.twoply_tournaments (
    id text NOT NULL,
    code text NOT NULL,
    header text NOT NULL
);
INSERT INTO public.clock VALUES (10759, 1798688092568);
INSERT INTO public.entries VALUES ('1ro_vnUT2VMx', 0, 1798688083890, '{"events":[{"type":"join","at":1798688083880,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798688083880,"seat":1,"name":""}],"tokens":["Clwsp9iVuUoFO2hP0FwFXpHUt9sG92cwbThqx9q-L10",null],"invite":"inVn6RzeWiw2hAL27h_ThjqoptvWsw0BgSZgbWlNEHU"}');
INSERT INTO public.entries VALUES ('1ro_vnUT2VMx', 1, 1798688083939, '{"events":[{"type":"join","at":1798688083933,"seat":1,"name":"李"},{"type":"start","at":1798688083933}],"tokens":["Clwsp9iVuUoFO2hP0FwFXpHUt9sG92cwbThqx9q-L10","C8FmGGDgn7D2Mg-Wquc-rKrqmBLKmucQFhI7zIjOMwU"]}');
INSERT INTO public.entries VALUES ('1ro_vnUT2VMx', 2, 1798688083986, '{"events":[{"type":"move","at":1798688083980,"move":"c3"}],"request":"0:0867b4e0-8d87-41a2-bc1d-2034795aefca"}');
INSERT INTO public.entries VALUES ('1ro_vnUT2VMx', 3, 1798688084019, '{"events":[{"type":"move","at":1798688084018,"move":"swap"}],"request":"1:2ea0886c-028a-4412-b282-a7988c3ebe91"}');
INSERT INTO public.entries VALUES ('1ro_vnUT2VMx', 4, 1798688084041, '{"events":[{"type":"move","at":1798688084041,"move":"b2"}],"request":"0:b9a14b57-f48e-442e-a50d-766662e7a497"}');
INSERT INTO public.entries VALUES ('1ro_vnUT2VMx', 5, 1798688084076, '{"events":[{"type":"move","at":1798688084073,"move":"d4"}],"request":"1:31be16ee-2cc0-4a77-bb01-43bf2c9a901a"}');
INSERT INTO public.entries VALUES ('1ro_vnUT2VMx', 6, 1798688084099, '{"events":[{"type":"offer","at":1798688084098,"offer":{"kind":"draw","seat":1}}],"request":"1:81c62272-fb42-4433-854f-856508df0dfd","asked":"draw"}');
INSERT INTO public.entries VALUES ('1ro_vnUT2VMx', 7, 1798688084126, '{"events":[{"type":"offer","at":1798688084125,"offer":null,"isDeclined":true}],"request":"0:3a7c956f-7a45-4a03-887f-1f1207748a75","asked":"decline"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 0, 1798688084145, '{"events":[{"type":"join","at":1798688084144,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798688084144,"seat":1,"name":""}],"tokens":["K1f_o1sbAocalIRnoOkzop0eabG8FcGWLXGLANSIG50",null],"invite":"8F81BbuBiXZs4GJZ4yXweX2fFGC7J1gNxgsFXQ24Uns"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 1, 1798688084167, '{"events":[{"type":"join","at":1798688084166,"seat":1,"name":"李"},{"type":"start","at":1798688084166}],"tokens":["K1f_o1sbAocalIRnoOkzop0eabG8FcGWLXGLANSIG50","un3HRvXWQ6ewGVmeuFUI2FBOxVnDg8843pinLPzlXp8"]}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 2, 1798688084199, '{"events":[{"type":"move","at":1798688084199,"move":"a1"}],"request":"0:c23e6976-ca8f-4cdb-a901-7fb210f82ac4"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 3, 1798688084243, '{"events":[{"type":"move","at":1798688084242,"move":"e2"}],"request":"1:b3bdd06e-a63a-497c-be90-3ed4a2fc2b5a"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 4, 1798688084286, '{"events":[{"type":"move","at":1798688084281,"move":"d1"}],"request":"0:77af5fd9-7c9b-4404-a80d-e4f4081b09e6"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 5, 1798688084317, '{"events":[{"type":"move","at":1798688084317,"move":"b2"}],"request":"1:a562cfa8-fb36-4b47-91be-cb7752db961f"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 6, 1798688084371, '{"events":[{"type":"move","at":1798688084369,"move":"a1"}],"request":"0:4ffe76d1-820b-4c67-92c9-e6f80d99f65c"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 7, 1798688084411, '{"events":[{"type":"move","at":1798688084410,"move":"d2"}],"request":"1:186b4ab3-7e79-4a43-acc6-d9a4694f53e7"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 8, 1798688084446, '{"events":[{"type":"result","at":1798688084446,"winner":0,"reason":"resignation","code":"resignation"}],"request":"1:587339d8-b52a-4511-8a3e-fad6cf3df435","asked":"resign"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 9, 1798688084475, '{"events":[{"type":"offer","at":1798688084475,"offer":{"kind":"rematch","seat":0}}],"request":"0:2a510273-e72a-4256-b1db-8ed2df91d36e","asked":"rematch"}');
INSERT INTO public.entries VALUES ('e2_btuO65tZK', 10, 1798688084510, '{"events":[{"type":"rematch","at":1798688084504,"next":"gtZKPZlDIJ_P"}],"request":"1:537d5e25-bf87-4757-97fb-1d391f565f08","asked":"rematch"}');
INSERT INTO public.entries VALUES ('gtZKPZlDIJ_P', 0, 1798688084510, '{"events":[{"type":"join","at":1798688084504,"seat":0,"name":"李","isSwapped":true},{"type":"join","at":1798688084504,"seat":1,"name":"Zoë \"Z\"","isSwapped":true},{"type":"start","at":1798688084504}],"tokens":["un3HRvXWQ6ewGVmeuFUI2FBOxVnDg8843pinLPzlXp8","K1f_o1sbAocalIRnoOkzop0eabG8FcGWLXGLANSIG50"]}');
INSERT INTO public.entries VALUES ('gtZKPZlDIJ_P', 1, 1798688084570, '{"events":[{"type":"move","at":1798688084566,"move":"b1"}],"request":"0:d276f05f-628a-4a1d-baf8-67084d13cb72"}');
INSERT INTO public.entries VALUES ('gtZKPZlDIJ_P', 2, 1798688084602, '{"events":[{"type":"move","at":1798688084601,"move":"a2"}],"request":"1:e1e3f02b-22ca-4879-b1e8-01db57f4d2bd"}');
INSERT INTO public.entries VALUES ('gtZKPZlDIJ_P', 3, 1798688084650, '{"events":[{"type":"move","at":1798688084645,"move":"c1"}],"request":"0:0678da58-83a7-4c32-8d7e-c2450e074cc8"}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 0, 1798688084678, '{"events":[{"type":"join","at":1798688084668,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798688084668,"seat":1,"name":""},{"type":"chance","at":1798688084669,"move":"2-5"},{"type":"control","at":1798688084669,"control":{"minutes":90,"increment":5}}],"tokens":["Nbb5d4wqetX7d91puJ8AUM3-m8PsK96bnRWQfw-xEWw",null],"invite":"Pa_QO64ma9VMgK8FibTcS__p--i7OxaHKj-xb_WZ4sA"}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 1, 1798688084706, '{"events":[{"type":"join","at":1798688084702,"seat":1,"name":"李"},{"type":"start","at":1798688084702}],"tokens":["Nbb5d4wqetX7d91puJ8AUM3-m8PsK96bnRWQfw-xEWw","qnxAXPOAkKfsq8LIRaDpsmQqIUEVsqquhM9Vve4OQ5A"]}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 2, 1798688084818, '{"events":[{"type":"move","at":1798688084815,"move":"8/3+8/6"},{"type":"chance","at":1798688084815,"move":"3-1"}],"request":"1:9f80c885-37f6-4e13-a899-4d43df74dbf0"}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 3, 1798688084872, '{"events":[{"type":"move","at":1798688084870,"move":"24/21+21/20"},{"type":"chance","at":1798688084870,"move":"6-6"},{"type":"clocks","at":1798688084870,"left":[5400000,5400000],"running":1,"since":3057}],"request":"0:5b933103-390b-4cad-b633-0ddd68523c7e"}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 4, 1798688084920, '{"events":[{"type":"move","at":1798688084916,"move":"24/18+13/7+8/2+7/1"},{"type":"chance","at":1798688084916,"move":"6-5"},{"type":"clocks","at":1798688084916,"left":[5400000,5404960],"running":0,"since":3103}],"request":"1:ee7af3bf-e198-4ae0-9f8e-de4e587b6939"}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 5, 1798688084958, '{"events":[{"type":"move","at":1798688084953,"move":"bar/20+13/7"},{"type":"chance","at":1798688084953,"move":"3-2"},{"type":"clocks","at":1798688084953,"left":[5404966,5404960],"running":1,"since":3140}],"request":"0:1767fc68-f25a-40d8-b3b3-7da886d202ce"}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 6, 1798688085019, '{"events":[{"type":"move","at":1798688085016,"move":"bar/23+6/3"},{"type":"chance","at":1798688085016,"move":"4-1"},{"type":"clocks","at":1798688085016,"left":[5404966,5409902],"running":0,"since":3203}],"request":"1:4ad92ec1-c0eb-468b-b363-20f843420b6f"}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 7, 1798688085092, '{"events":[{"type":"move","at":1798688085085,"move":"20/16+6/5"},{"type":"chance","at":1798688085085,"move":"6-4"},{"type":"clocks","at":1798688085085,"left":[5409903,5409902],"running":1,"since":3273}],"request":"0:d2bc3e5f-e055-497b-b052-ea8b914bbc48"}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 8, 1798688085242, '{"events":[{"type":"move","at":1798688085236,"move":"24/20+20/14"},{"type":"chance","at":1798688085237,"move":"6-2"},{"type":"clocks","at":1798688085237,"left":[5409903,5414758],"running":0,"since":3424}],"request":"1:f718399f-7452-4a2a-b173-2f89525ce225"}');
INSERT INTO public.entries VALUES ('18ksqrv7J67U', 9, 1798688085294, '{"events":[{"type":"move","at":1798688085290,"move":"bar/23+8/2"},{"type":"chance","at":1798688085290,"move":"2-1"},{"type":"clocks","at":1798688085290,"left":[5414854,5414758],"running":1,"since":3478}],"request":"0:c612591e-8f1d-4c71-a134-b58616f939b7"}');
INSERT INTO public.entries VALUES ('UwLb-s_9MkpS', 0, 1798688085309, '{"events":[{"type":"join","at":1798688085305,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798688085305,"seat":1,"name":""}],"tokens":["9U19evXFBrC12c2iwfJnPbkYQVuA88dJo_lmV4sYNSw",null],"invite":"rJ64Ji4r4YUHFNUjiMRqrkrodyHeLi_d6Z9xt9kuK_M"}');
INSERT INTO public.entries VALUES ('UwLb-s_9MkpS', 1, 1798688085456, '{"events":[{"type":"join","at":1798688085454,"seat":1,"name":"李"},{"type":"start","at":1798688085454}],"tokens":["9U19evXFBrC12c2iwfJnPbkYQVuA88dJo_lmV4sYNSw","8sLsWABT1MSWztxEA8FeLAL1Ss0dPxsKVfaQ_a9sMcA"]}');
INSERT INTO public.entries VALUES ('UwLb-s_9MkpS', 2, 1798688085480, '{"events":[],"request":"1:f383dc0f-ab36-4063-a0bc-c1522d41b34f","asked":"0 setup:6224822726/M52S9B4875/3B4765B423/2BFB35B633","sealed":{"seat":1,"move":"setup:6224822726/M52S9B4875/3B4765B423/2BFB35B633","revision":0}}');
INSERT INTO public.entries VALUES ('HIHJhOGWiuy-', 0, 1798688085511, '{"events":[{"type":"join","at":1798688085509,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798688085509,"seat":1,"name":""},{"type":"computer","at":1798688085509,"seat":1,"bot":"even-3"},{"type":"start","at":1798688085509}],"tokens":["cU45blH-vCx6ATX7x5aqRbzrZaeugaLLjXA1TIkAB8Y",null],"invite":"5J4PEkVPrdlLAQjHPQCx0DGz7K_0g78ZXj4aq06eNrA"}');
INSERT INTO public.entries VALUES ('HIHJhOGWiuy-', 1, 1798688085574, '{"events":[{"type":"move","at":1798688085570,"move":"d"}],"request":"0:4aa2ac90-badf-4791-8e83-892f2c772b73"}');
INSERT INTO public.entries VALUES ('HIHJhOGWiuy-', 2, 1798688086014, '{"events":[{"type":"move","at":1798688086013,"move":"d"}]}');
INSERT INTO public.entries VALUES ('GMDABBw-B0IY', 0, 1798688086431, '{"events":[{"type":"join","at":1798688086429,"seat":0,"name":"C"},{"type":"join","at":1798688086429,"seat":1,"name":"D"},{"type":"control","at":1798688086429,"control":{"minutes":90,"increment":5}},{"type":"start","at":1798688086429}],"tokens":[null,null]}');
INSERT INTO public.entries VALUES ('hkf6OQNikIBC', 0, 1798688086431, '{"events":[{"type":"join","at":1798688086429,"seat":0,"name":"Zoë \"Z\""},{"type":"join","at":1798688086429,"seat":1,"name":"李"},{"type":"control","at":1798688086429,"control":{"minutes":90,"increment":5}},{"type":"start","at":1798688086429}],"tokens":[null,null]}');
INSERT INTO public.entries VALUES ('hkf6OQNikIBC', 1, 1798688086479, '{"events":[{"type":"move","at":1798688086478,"move":"f2f3"}],"request":"0:aa310cf2-9aa1-44c0-a158-a3b7ab5391ed"}');
INSERT INTO public.entries VALUES ('hkf6OQNikIBC', 2, 1798688086513, '{"events":[{"type":"move","at":1798688086512,"move":"e7e5"},{"type":"clocks","at":1798688086512,"left":[5400000,5400000],"running":0,"since":4692}],"request":"1:3d4003d6-8c99-4ef4-b087-6da1eef764d9"}');
INSERT INTO public.entries VALUES ('hkf6OQNikIBC', 3, 1798688086646, '{"events":[{"type":"move","at":1798688086645,"move":"g2g4"},{"type":"clocks","at":1798688086645,"left":[5404870,5400000],"running":1,"since":4825}],"request":"0:06fda522-2b76-4e42-9436-b7f4faa9228c"}');
INSERT INTO public.entries VALUES ('hkf6OQNikIBC', 4, 1798688086685, '{"events":[{"type":"move","at":1798688086675,"move":"d8h4"},{"type":"result","at":1798688086676,"winner":1,"reason":"checkmate","code":"checkmate"},{"type":"clocks","at":1798688086676,"left":[5404870,5404978],"running":null,"since":4856}],"request":"1:d0fc68f6-e842-492d-aaeb-0869198926d4"}');
INSERT INTO public.entries VALUES ('GMDABBw-B0IY', 1, 1798688086709, '{"events":[{"type":"result","at":1798688086709,"winner":null,"reason":"the organiser''s ruling","code":"ruling"}],"rulings":{"entryCount":14,"isPaused":false,"addedSeconds":[0,0]}}');
INSERT INTO public.entries VALUES ('05sKbL1mW74c', 0, 1798688087388, '{"events":[{"type":"join","at":1798688087385,"seat":0,"name":"李"},{"type":"join","at":1798688087385,"seat":1,"name":"C"},{"type":"control","at":1798688087385,"control":{"minutes":90,"increment":5}},{"type":"start","at":1798688087385}],"tokens":[null,null]}');
INSERT INTO public.entries VALUES ('EfIy4UevPgdS', 0, 1798688087388, '{"events":[{"type":"join","at":1798688087385,"seat":0,"name":"D"},{"type":"join","at":1798688087385,"seat":1,"name":"E"},{"type":"control","at":1798688087385,"control":{"minutes":90,"increment":5}},{"type":"start","at":1798688087385}],"tokens":[null,null]}');
INSERT INTO public.entries VALUES ('lm3MJnFxxkPh', 0, 1798688087388, '{"events":[{"type":"join","at":1798688087386,"seat":0,"name":"Computer"},{"type":"computer","at":1798688087386,"seat":0,"bot":"easy"},{"type":"join","at":1798688087386,"seat":1,"name":"Zoë \"Z\""},{"type":"control","at":1798688087386,"control":{"minutes":90,"increment":5}},{"type":"start","at":1798688087386}],"tokens":[null,null]}');
INSERT INTO public.entries VALUES ('lm3MJnFxxkPh', 1, 1798688087803, '{"events":[{"type":"move","at":1798688087798,"move":"f2f3"}]}');
INSERT INTO public.entries VALUES ('05sKbL1mW74c', 1, 1798688088947, '{"events":[{"type":"move","at":1798688088946,"move":"e2e4"}],"request":"0:9925c602-dc98-43f2-b18f-8d3c39d99547"}');
INSERT INTO public.entries VALUES ('05sKbL1mW74c', 2, 1798688088978, '{"events":[{"type":"move","at":1798688088976,"move":"c7c5"},{"type":"clocks","at":1798688088977,"left":[5400000,5400000],"running":0,"since":7168}],"request":"1:e34e0d6a-97b9-4d71-9711-b122e632c1af"}');
INSERT INTO public.entries VALUES ('05sKbL1mW74c', 3, 1798688088990, '{"events":[{"type":"clocks","at":1798688088989,"left":[5519987,5400000],"running":0,"since":7181}],"rulings":{"entryCount":24,"isPaused":false,"addedSeconds":[120,0]}}');
INSERT INTO public.entries VALUES ('EfIy4UevPgdS', 1, 1798688089016, '{"events":[{"type":"move","at":1798688089016,"move":"e2e4"}],"request":"0:e108e657-4f4b-4302-bf0b-99e0c45dd5a5"}');
INSERT INTO public.entries VALUES ('EfIy4UevPgdS', 2, 1798688089037, '{"events":[{"type":"move","at":1798688089036,"move":"c7c5"},{"type":"clocks","at":1798688089036,"left":[5400000,5400000],"running":0,"since":7228}],"request":"1:20982ca0-f526-4c99-ba6c-0d4396761b55"}');
INSERT INTO public.entries VALUES ('EfIy4UevPgdS', 3, 1798688089062, '{"events":[{"type":"clocks","at":1798688089062,"left":[5519975,5400000],"running":0,"since":7253}],"rulings":{"entryCount":25,"isPaused":false,"addedSeconds":[120,0]}}');
INSERT INTO public.entries VALUES ('lm3MJnFxxkPh', 2, 1798688089078, '{"events":[{"type":"result","at":1798688089077,"winner":null,"reason":"the organiser''s ruling","code":"ruling"}],"rulings":{"entryCount":26,"isPaused":false,"addedSeconds":[0,0]}}');
INSERT INTO public.entries VALUES ('05sKbL1mW74c', 4, 1798688089091, '{"events":[{"type":"clocks","at":1798688089090,"left":[5519892,5400000],"running":null,"since":7282,"isPaused":true}],"rulings":{"entryCount":27,"isPaused":true,"addedSeconds":[120,0]}}');
INSERT INTO public.entries VALUES ('EfIy4UevPgdS', 4, 1798688089091, '{"events":[{"type":"clocks","at":1798688089090,"left":[5519952,5400000],"running":null,"since":7282,"isPaused":true}],"rulings":{"entryCount":27,"isPaused":true,"addedSeconds":[120,0]}}');
INSERT INTO public.entries VALUES ('05sKbL1mW74c', 5, 1798688089114, '{"events":[{"type":"clocks","at":1798688089113,"left":[5519892,5400000],"running":0,"since":7305}],"rulings":{"entryCount":28,"isPaused":false,"addedSeconds":[120,0]}}');
INSERT INTO public.entries VALUES ('EfIy4UevPgdS', 5, 1798688089114, '{"events":[{"type":"clocks","at":1798688089113,"left":[5519952,5400000],"running":0,"since":7305}],"rulings":{"entryCount":28,"isPaused":false,"addedSeconds":[120,0]}}');
INSERT INTO public.entries VALUES ('d4I1kPr_fObA', 0, 1798688089204, '{"events":[{"type":"join","at":1798688089202,"seat":0,"name":"李"},{"type":"join","at":1798688089202,"seat":1,"name":"C"},{"type":"control","at":1798688089202,"control":{"minutes":90,"increment":5}},{"type":"start","at":1798688089202}],"tokens":[null,null]}');
INSERT INTO public.entries VALUES ('d4I1kPr_fObA', 1, 1798688089261, '{"events":[{"type":"move","at":1798688089259,"move":"d"}],"request":"0:054a3974-7df1-4c59-aedc-3fdac32b319c"}');
INSERT INTO public.entries VALUES ('d4I1kPr_fObA', 2, 1798688089299, '{"events":[{"type":"move","at":1798688089299,"move":"d"},{"type":"clocks","at":1798688089299,"left":[5400000,5400000],"running":0,"since":7490}],"request":"1:7dd24388-ec95-4d25-b33c-a6ea5f74cd1e"}');
INSERT INTO public.entries VALUES ('d4I1kPr_fObA', 3, 1798688089315, '{"events":[{"type":"clocks","at":1798688089314,"left":[5399991,5400000],"running":null,"since":7505,"isPaused":true}],"rulings":{"entryCount":6,"isPaused":true,"addedSeconds":[0,0]}}');
INSERT INTO public.matches VALUES ('1ro_vnUT2VMx', '{"version":1,"game":"hex","options":{"size":5,"swap":true},"score":{"wins":[0,0],"draws":0}}', NULL, NULL);
INSERT INTO public.matches VALUES ('e2_btuO65tZK', '{"version":1,"game":"mancala","options":{"pits":6,"seeds":4,"emptyCapture":false},"score":{"wins":[0,0],"draws":0}}', NULL, NULL);
INSERT INTO public.matches VALUES ('gtZKPZlDIJ_P', '{"version":1,"game":"mancala","options":{"pits":6,"seeds":4,"emptyCapture":false},"score":{"wins":[0,1],"draws":0}}', NULL, NULL);
INSERT INTO public.matches VALUES ('18ksqrv7J67U', '{"version":1,"game":"backgammon","options":{"points":1},"score":{"wins":[0,0],"draws":0}}', 5418236, NULL);
INSERT INTO public.matches VALUES ('UwLb-s_9MkpS', '{"version":1,"game":"stratego","options":{"drawAfter":100},"score":{"wins":[0,0],"draws":0}}', NULL, NULL);
INSERT INTO public.matches VALUES ('HIHJhOGWiuy-', '{"version":1,"game":"connect4","options":{"rows":6,"columns":7,"length":4,"gravity":true},"score":{"wins":[0,0],"draws":0}}', NULL, NULL);
INSERT INTO public.matches VALUES ('GMDABBw-B0IY', '{"version":1,"game":"chess","options":{"fen":""},"score":{"wins":[0,0],"draws":0},"tournament":{"id":"9MxB3e-Fu-Zi","round":1,"board":2}}', NULL, '9MxB3e-Fu-Zi');
INSERT INTO public.matches VALUES ('hkf6OQNikIBC', '{"version":1,"game":"chess","options":{"fen":""},"score":{"wins":[0,0],"draws":0},"tournament":{"id":"9MxB3e-Fu-Zi","round":1,"board":1}}', NULL, '9MxB3e-Fu-Zi');
INSERT INTO public.matches VALUES ('lm3MJnFxxkPh', '{"version":1,"game":"chess","options":{"fen":""},"score":{"wins":[0,0],"draws":0},"tournament":{"id":"9MxB3e-Fu-Zi","round":2,"board":3}}', NULL, '9MxB3e-Fu-Zi');
INSERT INTO public.matches VALUES ('05sKbL1mW74c', '{"version":1,"game":"chess","options":{"fen":""},"score":{"wins":[0,0],"draws":0},"tournament":{"id":"9MxB3e-Fu-Zi","round":2,"board":1}}', 5527197, '9MxB3e-Fu-Zi');
INSERT INTO public.matches VALUES ('EfIy4UevPgdS', '{"version":1,"game":"chess","options":{"fen":""},"score":{"wins":[0,0],"draws":0},"tournament":{"id":"9MxB3e-Fu-Zi","round":2,"board":2}}', 5527257, '9MxB3e-Fu-Zi');
INSERT INTO public.matches VALUES ('d4I1kPr_fObA', '{"version":1,"game":"connect4","options":{"rows":6,"columns":7,"length":4,"gravity":true},"score":{"wins":[0,0],"draws":0},"tournament":{"id":"X5cndv7rofuy","round":1,"board":1}}', NULL, 'X5cndv7rofuy');
INSERT INTO public.servers VALUES (38101912157087);
INSERT INTO public.settings VALUES ('twoply-version', '2');
INSERT INTO public.settings VALUES ('secret', 'nT0GoBvX2iESLvXpV7AW6u6f4VY90o9PkCodhBmelBY');
INSERT INTO public.settings VALUES ('server 38101912157087', '{"watermark":10757,"hasServed":false}');
INSERT INTO public.settings VALUES ('outages', '[{"start":3,"end":2003,"graceEnd":17003},{"start":6804,"end":8804,"graceEnd":23804},{"start":10757,"end":10759,"graceEnd":10759}]');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 0, 1798688086224, '{"events":[{"type":"players","names":["Zoë \"Z\"","李","C","D","E"],"at":1798688086214},{"type":"plan","rounds":3,"at":1798688086214}],"organiser":"Mj-4huJN9E5DioY1lLLOTF6CrsAvybLy9z0VlKuTpGk"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 1, 1798688086258, '{"events":[{"type":"join","player":1,"at":1798688086252}],"token":"sXInvl7mhq7kR-_TQnU8pYNX01h16hLkuuwDg4oflVc"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 2, 1798688086279, '{"events":[{"type":"join","player":2,"at":1798688086278}],"token":"53pEkak6cJ72viBEob6Y7f0Qa6jyf75BWGafC_pTMvA"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 3, 1798688086304, '{"events":[{"type":"join","player":3,"at":1798688086302}],"token":"sA8WKORUwbTKmyciQYHErFUITpMiLzDccyLNl7HyvEI"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 4, 1798688086330, '{"events":[{"type":"join","player":4,"at":1798688086325}],"token":"r-IikOJah0CgVK7xQidEJ65LKdXuVG-sqoVLbkW7Zps"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 5, 1798688086344, '{"events":[{"type":"join","player":5,"at":1798688086341}],"token":"nHMnBFWJMS0_trD0bcgdh9xXz0ikRc3ghh-qj_ARNiA"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 6, 1798688086363, '{"events":[{"type":"apart","players":[1,5],"isApart":true,"at":1798688086357}],"request":"rvECz6bN5TbYBrsrF__fijisE539SYDlYuwReo1bX5g","asked":"VAbuHCMXK1uynUb64ZBpek2EMBVyixVVImnkrMnXJpM"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 7, 1798688086377, '{"events":[{"type":"lock","at":1798688086375}],"request":"s_Hc5H04n9BaZfa4iwSYzI_FKWWe97K8nvQnzfR_E-I","asked":"-TmdxheuuwErOleBkA17BgRWXoMJMBGPzWSsExLP804"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 8, 1798688086393, '{"events":[{"type":"unlock","at":1798688086391}],"request":"xRo2hjijTf7GSEpnmfn5Te2nFY6JTk7HWqGM8tnA_kM","asked":"fk-W6gjq8Gs5eHLg4r9EfC98c7YNZfn91vuY9pFlJIM"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 9, 1798688086407, '{"events":[{"type":"free","player":5,"at":1798688086406}],"request":"Q9xY9g8X5vI0TSFs3ouVVWngMeS5IPRwx995Wi6QoLc","asked":"WAenmn74CLqF1OpC-xSboxEX8MMWG-IVNkoYAK8Y00s"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 10, 1798688086417, '{"events":[{"type":"join","player":5,"at":1798688086416}],"token":"OlFJPUzL3xRGrJBSh9S_jYiJo77BUzpZ1JQbaqRz-7c"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 11, 1798688086431, '{"events":[{"type":"round","boards":[{"players":[1,2],"match":"hkf6OQNikIBC"},{"players":[3,4],"match":"GMDABBw-B0IY"},{"players":[5,null],"match":null}],"at":1798688086429}]}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 12, 1798688086683, '{"events":[{"type":"result","round":1,"board":1,"result":"0-1","at":1798688086676}]}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 13, 1798688086700, '{"events":[{"type":"ruling","round":1,"board":2,"result":"draw","at":1798688086699}],"request":"kBmpdmPTfMGmFtS7QaH2I9wrpvz9otyITVKvxWAUJSw","asked":"-aATyjvtOFdk8PgPblEvrgNb9BTxLP1UeuSRRYQZ7_M"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 14, 1798688086735, '{"events":[{"type":"ruling","round":1,"board":2,"result":"1-0","isForfeit":true,"at":1798688086734}],"request":"uLGJBsVjeAjcLwgl3WZmUQwGM39AP2eN2nKCR9CbJPo","asked":"Zx6DcW4j-fLX_FKHQkfu64FENIsSvHO9tguMtRy2YTI"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 15, 1798688086757, '{"events":[{"type":"latecomer","name":"F","at":1798688086756}],"request":"J-XnArTsWWDg8qDSiq8713ePBM1civiApeqiksSllu8","asked":"hXGMs78S6h_ni7LrqGe70coagH6Nqyokk4Y9tmmy5hU"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 16, 1798688086775, '{"events":[{"type":"join","player":6,"at":1798688086771}],"token":"A5EmBUbFzNEeWkdv0vL8GYpVlgGU6z5Af5dryyVli4E"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 17, 1798688086789, '{"events":[{"type":"withdraw","player":4,"at":1798688086788}],"request":"5PGQfACbvpKuVSARJWDPi-Whs_OfwLCWv_zX7gvCAm0","asked":"xdub-T5SRnyHgsA_9UrTqhNpgb5KssI_VGxrhOEErN8"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 18, 1798688086809, '{"events":[{"type":"return","player":4,"at":1798688086808}],"request":"1Fc-bb80f-MBOs7KxzenaDXKXhMPzwF3TJ6MRIsBfqc","asked":"4tBupictexThMKf17Fl5je-33cvsSgxA_7NG9r1Awxo"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 19, 1798688086833, '{"events":[{"type":"withdraw","player":6,"at":1798688086832}],"request":"lsc7TupjUgwFv07YDREUKK7Tra1YJCs2xLFBDif-cc8","asked":"yXHwUFJAj1x3OuLGuzua4OiE_V6_2oEwYyzSyxs4qPw"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 20, 1798688086848, '{"events":[{"type":"computer","level":"easy","at":1798688086847}],"request":"qYWufD7UYPa0kqfLXLkFbMqSX-dFZuRBHX6CD_Ey4YU","asked":"H8qJ47dW0xUstezyUuED2UWyh4tuQC44nJKB9uKnlhc"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 21, 1798688086866, '{"events":[{"type":"plan","rounds":4,"at":1798688086863}],"request":"1k279-jM39fae8zXC_XWT469UI0Sk9jSvN_twM2sbHo","asked":"sTiSn7MjMsRJP-akKf7BTkiPPR48wuVG0NKeBOnnqUo"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 22, 1798688087387, '{"events":[{"type":"round","boards":[{"players":[2,3],"match":"05sKbL1mW74c"},{"players":[4,5],"match":"EfIy4UevPgdS"},{"players":[7,1],"match":"lm3MJnFxxkPh"}],"at":1798688087386}]}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 23, 1798688088986, '{"events":[{"type":"time","round":2,"board":1,"seat":0,"seconds":120,"at":1798688088985}],"request":"sEKUosxN8L1z2Of60EUIVAmQ2bHeSOMqzLsJVUP1zCw","asked":"wvHqDZDxHSkUBEN1g11LmABaBoDFhtdf77oYE6Bdq2Y"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 24, 1798688089054, '{"events":[{"type":"time","round":2,"board":2,"seat":0,"seconds":120,"at":1798688089051}],"request":"UjxIAzJ0o0_VqIJlBop2l907m1uBVmuymXKGbwPXGgY","asked":"XO9UWeXkAhVGDGbDco-KCqeh-yEP0VDdXGEpiSkMGkQ"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 25, 1798688089073, '{"events":[{"type":"ruling","round":2,"board":3,"result":"draw","at":1798688089071}],"request":"UcFMmSfyDJleMSQC9nnSWYwaTkdYxn-mtB_7FtWLH1w","asked":"F76flFbQWB0KnnweZpG8kPk1NsTHMpo5vYame5weuR4"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 26, 1798688089086, '{"events":[{"type":"pause","uptime":7276,"at":1798688089085}],"request":"UowsC5vjnvxcHV59jH_sjHO3_w8hIpJW22Jo359w17Q","asked":"iNXci3Gs0eVn8TSxKpe5HRwsHnI4acohqgyF5kTtLWU"}');
INSERT INTO public.twoply_tournament_entries VALUES ('9MxB3e-Fu-Zi', 27, 1798688089104, '{"events":[{"type":"resume","at":1798688089102}],"request":"_mliYUze65wV-Fx77BBkYYRqe5KtQm958-9pDWevDbc","asked":"CEHKNBaJA_3bkvXuPV_a6JwjoFtPjJZXihASnwLAwNg"}');
INSERT INTO public.twoply_tournament_entries VALUES ('X5cndv7rofuy', 0, 1798688089144, '{"events":[{"type":"players","names":["Zoë \"Z\"","李","C"],"at":1798688089142},{"type":"plan","rounds":null,"at":1798688089142}],"organiser":"eu7IpyAVNjTzA5JajccDxq4t6Ti2tD0tZbMbcPvfYhc"}');
INSERT INTO public.twoply_tournament_entries VALUES ('X5cndv7rofuy', 1, 1798688089168, '{"events":[{"type":"join","player":1,"at":1798688089167}],"token":"3e1D5MqlY41sWGSUuHZxnSWlq7b1vM4hbehPr7MXiS0"}');
INSERT INTO public.twoply_tournament_entries VALUES ('X5cndv7rofuy', 2, 1798688089183, '{"events":[{"type":"join","player":2,"at":1798688089181}],"token":"Vhku04tnvGMyqp02WDwMIdOVMT2DOO9Cna0qiWftKHY"}');
INSERT INTO public.twoply_tournament_entries VALUES ('X5cndv7rofuy', 3, 1798688089193, '{"events":[{"type":"join","player":3,"at":1798688089192}],"token":"mchzsXSRhGKU3jD_qwKQCxXrI7pHMYdcDsvBcIhfCxw"}');
INSERT INTO public.twoply_tournament_entries VALUES ('X5cndv7rofuy', 4, 1798688089204, '{"events":[{"type":"round","boards":[{"players":[2,3],"match":"d4I1kPr_fObA"},{"players":[1,null],"match":null}],"at":1798688089203}]}');
INSERT INTO public.twoply_tournament_entries VALUES ('X5cndv7rofuy', 5, 1798688089309, '{"events":[{"type":"pause","uptime":7499,"at":1798688089308}],"request":"v7zs3FwmdTsP5ab0FexHWrrrr1a6-1SN6pcYMUSLtxg","asked":"3qH3uiKDGlDy7nNOpxzj44g7AJ9ClxpBLNUKII7qE5Q"}');
INSERT INTO public.twoply_tournaments VALUES ('9MxB3e-Fu-Zi', 'X_L5_H4LMcmIo18VzhA5HA8qktgNSClASlpu36Tf0ag', '{"title":"Club night","game":"chess","options":{},"clock":{"minutes":90,"increment":5},"format":"swiss"}');
INSERT INTO public.twoply_tournaments VALUES ('X5cndv7rofuy', 'z4ATTWsaV0ZkNcuZaEjHSQc9Ni5RmlmOazsOWqOFeUM', '{"title":"Paused","game":"connect4","options":{},"clock":{"minutes":90,"increment":5},"format":"round-robin"}');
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
ALTER TABLE ONLY public.twoply_tournament_entries
    ADD CONSTRAINT twoply_tournament_entries_key PRIMARY KEY (tournament, seq);
ALTER TABLE ONLY public.twoply_tournaments
    ADD CONSTRAINT twoply_tournaments_code_key UNIQUE (code);
ALTER TABLE ONLY public.twoply_tournaments
    ADD CONSTRAINT twoply_tournaments_pkey PRIMARY KEY (id);
CREATE INDEX matches_due ON public.matches USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX presence_server ON public.presence USING btree (server);
CREATE INDEX twoply_matches_tournament ON public.matches USING btree (tournament) WHERE (tournament IS NOT NULL);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_match_fkey FOREIGN KEY (match) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.twoply_tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.twoply_tournament_entries
    ADD CONSTRAINT twoply_tournament_entries_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.twoply_tournaments(id) ON DELETE CASCADE;
