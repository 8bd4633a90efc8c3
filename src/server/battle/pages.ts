import { html } from 'hono/html';
import { fillNames, meterValue, type Scene } from '../../core/scene.ts';
import type { BySeat, Seat } from '../../core/seat.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import { webMessage } from '../../i18n/en/web.ts';
import type { Message, Translator } from '../../i18n/message.ts';
import { defaultName } from '../../match/names.ts';
import { turnSentence, VERSUS } from '../../view/sentences.ts';
import type { Reader } from '../http/reader.ts';

/** Markup in which every value has been escaped. */
export type Markup = ReturnType<typeof html>;

/** A part of a page, which is written once the reader's language is known. */
export type Content = (translator: Translator) => Markup;

export interface Fight {
  readonly id: string;
  readonly names: BySeat<string>;
  readonly scene: Scene;
  readonly ply: number;
  /** `undefined` once it is over. */
  readonly turn: Seat | undefined;
  /** The report of the blow that ended it. */
  readonly lastBlow: string | undefined;
}

export function layout(stylesheet: string, { language, direction, translator }: Reader, content: Content): Markup {
  const title = translator.text(serverMessage('battle-form.title'));
  return html`<!doctype html>
<html lang="${language}" dir="${direction}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} · twoply</title>
    <link rel="icon" href="../icon.svg" />
    <link rel="stylesheet" href="../${stylesheet}" />
  </head>
  <body>
    <header class="masthead">
      <a class="brand" href="../" aria-label="${translator.text(serverMessage('battle-form.home'))}"><img src="../icon.svg" alt="" width="30" height="30" /><span>twoply</span></a>
      <h1>${title}</h1>
    </header>
    <main><section class="card opening plain-forms">${content(translator)}</section></main>
  </body>
</html>`;
}

/** What the form for a new fight holds. */
export interface NamesForm {
  readonly names: BySeat<string>;
  readonly problem: Message | string | undefined;
}

/** The first page. A fight under way comes first, and the form that would replace it has to be opened. */
export function namesPage(root: string, { names, problem }: NamesForm, underWay: Fight | undefined): Content {
  return (translator) => {
    const field = (seat: Seat): Markup =>
      html`<label class="field"><span>${translator.text(serverMessage('battle-form.name-label', { player: defaultName(seat) }))}</span><input type="text" name="player_${seat + 1}_name" id="player_${seat + 1}_name" value="${names[seat]}" dir="auto" /></label>`;
    const form = html`<h2>${translator.text(serverMessage('battle-form.who-plays'))}</h2>
    ${problem && html`<p class="problem" role="alert">${translator.text(problem)}</p>`}
    <form class="setup" method="post" action="${root}names"><input type="hidden" name="replaces" value="${underWay?.id ?? ''}" />${field(0)} ${field(1)} ${button(translator.text(serverMessage('battle-form.submit')))}</form>`;
    if (!underWay) return form;
    return html`${fightStatus(translator, underWay, translator.text(serverMessage('battle-form.under-way')))}
    <p><a class="button primary" href="${root}play">${translator.text(serverMessage('battle-form.back'))}</a></p>
    <details ${problem && 'open'}>
      <summary>${translator.text(serverMessage('battle-form.new-fight'))}</summary>
      <p class="quiet">${translator.text(serverMessage('battle-form.replaces'))}</p>
      ${form}
    </details>`;
  };
}

// These pages have no script that could ignore a double click. So Attack is under its player, and the button of the
// next page is in the middle, where the second click misses it.
export function playPage(root: string, fight: Fight): Content {
  return (translator) => html`${fightStatus(translator, fight, translator.text(turnSentence(fight.turn ?? 0)))}
    <form class="action" data-seat="${fight.turn}" method="post" action="${root}attack">${turnField(fight)}${button(translator.text(serverMessage('battle-form.attack')))}</form>`;
}

export function attackPage(root: string, fight: Fight): Content {
  return (translator) => html`${fightStatus(translator, fight, translator.text(fight.scene.report ?? ''))}
    <form class="action" method="post" action="${root}switch-turns">${turnField(fight)}${button(translator.text(serverMessage('battle-form.ok')))}</form>`;
}

export function gameOverPage(root: string, fight: Fight): Content {
  return (translator) => {
    const verdict = translator.text(fight.scene.verdict ?? serverMessage('battle-form.game-over'));
    const blow =
      fight.lastBlow && translator.text(webMessage('web.full-stop', { sentence: translator.text(fight.lastBlow) }));
    return html`${fightStatus(translator, fight, blow ? `${blow} ${verdict}` : verdict)}
    <p class="action"><a class="button primary" href="${root}">${translator.text(serverMessage('battle-form.play-again'))}</a></p>`;
  };
}

export function errorPage(root: string, message: Message | string): Content {
  return (translator) =>
    html`<p role="alert">${translator.text(message)}</p><p><a class="button" href="${root}play">${translator.text(serverMessage('battle-form.back'))}</a></p>`;
}

function fightStatus(translator: Translator, fight: Fight, sentence: string): Markup {
  const names = [translator.name(fight.names[0]), translator.name(fight.names[1])] as const;
  const meters = (fight.scene.meters ?? []).map(
    (meter) =>
      html`<li data-seat="${meter.seat}"><label>${names[meter.seat]}: ${translator.text(meterValue(meter))}<progress max="${meter.max}" value="${meter.value}"></progress></label></li>`,
  );
  return html`<h2>${fillNames(translator.text(VERSUS), names)}</h2>
    <ul>${meters}</ul>
    <p role="status">${fillNames(sentence, names)}</p>`;
}

function button(label: string): Markup {
  return html`<button class="button primary" type="submit">${label}</button>`;
}

/** Names the position that a form was made for. */
function turnField({ id, ply }: Fight): Markup {
  return html`<input type="hidden" name="turn" value="${id}:${ply}" />`;
}
