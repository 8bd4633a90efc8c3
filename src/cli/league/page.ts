import { readFileSync } from 'node:fs';
import { type LeagueReport, REPORT_ELEMENT } from '../../view/league-report.ts';

/**
 * The league's page as one file, with its script, its styles and every game inside it. A page that is opened from a
 * disk may not fetch other files, and one file is also easy to hand out.
 */
export function writePage(report: LeagueReport): string {
  // With no "<" in it, no name or move can end the element that holds the report.
  const data = JSON.stringify(report).replaceAll('<', '\\u003c');
  const script = readBuilt('page.js').replace(/<(?=\/script|!--)/gi, '\\x3c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>twoply league</title>
<link rel="icon" href="data:,">
<style>${readBuilt('page.css')}</style>
</head>
<body>
<noscript>This page needs JavaScript. The results are also in standings.csv.</noscript>
<div id="app"></div>
<script type="application/json" id="${REPORT_ELEMENT}">${data}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

/** A file that vite.league.config.ts has built. This module is bundled into a folder beside theirs. */
function readBuilt(name: string): string {
  return readFileSync(new URL(`../league/${name}`, import.meta.url), 'utf8');
}
