import { html } from 'hono/html';
import { fillNames, meterValue, type Scene } from '../../core/scene.ts';
import type { BySeat, Seat } from '../../core/seat.ts';
import { serverMessage } from '../../i18n/en/server.ts';
import type { Message } from '../../i18n/message.ts';
import { defaultName } from '../../match/names.ts';
import { turnSentence, VERSUS } from '../../view/sentences.ts';

/** Markup in which every value has been escaped. */
export type Markup = ReturnType<typeof html>;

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

export function layout(stylesheet: string, content: Markup): Markup {
  const title = serverMessage('battle-form.title').text;
  return html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} · twoply</title>
    <link rel="icon" href="../icon.svg" />
    <link rel="stylesheet" href="../${stylesheet}" />
  </head>
  <body>
    <header class="masthead">
      <a class="brand" href="../" aria-label="${serverMessage('battle-form.home').text}"><img src="../icon.svg" alt="" width="30" height="30" /><span>twoply</span></a>
      <h1>${title}</h1>
    </header>
    <main><section class="card opening plain-forms">${content}</section></main>
  </body>
</html>`;
}

/** What the form for a new fight holds. */
export interface NamesForm {
  readonly names: BySeat<string>;
  readonly problem: string | undefined;
}

/** The first page. A fight under way comes first, and the form that would replace it has to be opened. */
export function namesPage(root: string, { names, problem }: NamesForm, underWay: Fight | undefined): Markup {
  const field = (seat: Seat): Markup =>
    html`<label class="field"><span>${serverMessage('battle-form.name-label', { player: defaultName(seat) }).text}</span><input type="text" name="player_${seat + 1}_name" id="player_${seat + 1}_name" value="${names[seat]}" dir="auto" /></label>`;
  const form = html`<h2>${serverMessage('battle-form.who-plays').text}</h2>
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    <form class="setup" method="post" action="${root}names"><input type="hidden" name="replaces" value="${underWay?.id ?? ''}" />${field(0)} ${field(1)} ${button(serverMessage('battle-form.submit'))}</form>`;
  if (!underWay) return form;
  return html`${fightStatus(underWay, serverMessage('battle-form.under-way').text)}
    <p><a class="button primary" href="${root}play">${serverMessage('battle-form.back').text}</a></p>
    <details ${problem && 'open'}>
      <summary>${serverMessage('battle-form.new-fight').text}</summary>
      <p class="quiet">${serverMessage('battle-form.replaces').text}</p>
      ${form}
    </details>`;
}

// These pages have no script that could ignore a double click. So Attack is under its player, and the button of the next
// page is in the middle, where the second click misses it.
export function playPage(root: string, fight: Fight): Markup {
  return html`${fightStatus(fight, turnSentence(fight.turn ?? 0).text)}
    <form class="action" data-seat="${fight.turn}" method="post" action="${root}attack">${turnField(fight)}${button(serverMessage('battle-form.attack'))}</form>`;
}

export function attackPage(root: string, fight: Fight): Markup {
  return html`${fightStatus(fight, fight.scene.report ?? '')}
    <form class="action" method="post" action="${root}switch-turns">${turnField(fight)}${button(serverMessage('battle-form.ok'))}</form>`;
}

export function gameOverPage(root: string, fight: Fight): Markup {
  const verdict = fight.scene.verdict ?? serverMessage('battle-form.game-over').text;
  return html`${fightStatus(fight, fight.lastBlow ? `${fight.lastBlow} ${verdict}` : verdict)}
    <p class="action"><a class="button primary" href="${root}">${serverMessage('battle-form.play-again').text}</a></p>`;
}

export function errorPage(root: string, message: string): Markup {
  return html`<p role="alert">${message}</p><p><a class="button" href="${root}play">${serverMessage('battle-form.back').text}</a></p>`;
}

function fightStatus({ names, scene }: Fight, sentence: string): Markup {
  const meters = (scene.meters ?? []).map(
    (meter) =>
      html`<li data-seat="${meter.seat}"><label>${names[meter.seat]}: ${meterValue(meter)}<progress max="${meter.max}" value="${meter.value}"></progress></label></li>`,
  );
  return html`<h2>${fillNames(VERSUS.text, names)}</h2>
    <ul>${meters}</ul>
    <p role="status">${fillNames(sentence, names)}</p>`;
}

function button(label: Message): Markup {
  return html`<button class="button primary" type="submit">${label.text}</button>`;
}

/** Names the position that a form was made for. */
function turnField({ id, ply }: Fight): Markup {
  return html`<input type="hidden" name="turn" value="${id}:${ply}" />`;
}
