// Finds English that is written straight into the web app's source, where no catalogue can translate it.
// Biome's noJsxLiterals cannot do this: it checks either no attributes or all of them, including `class`.

import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';

/** The attributes, props and object fields whose values a person reads or hears. */
const TEXT_NAMES = new Set([
  ...['alt', 'aria-description', 'aria-label', 'aria-roledescription', 'aria-valuetext', 'placeholder', 'title'],
  ...['action', 'alert', 'answer', 'heading', 'help', 'label', 'message', 'question', 'sentence', 'speech', 'text'],
]);
const PRODUCT_NAME = 'twoply';
/** A capitalised word and then one in lower case. Such a string counts as English wherever it is. */
const PROSE = /\b[A-Z][a-z]+[,:]? [a-z]+\b/;

/** The literal pieces that can end up in an expression's value. The arguments of a call, such as a code, cannot. */
function literalsIn(node) {
  switch (node?.type) {
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'JSXText':
      return [node.value];
    case 'JSXExpressionContainer':
      return literalsIn(node.expression);
    case 'TemplateLiteral':
      return [...node.quasis.map(({ value }) => value.cooked), ...node.expressions.flatMap(literalsIn)];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(literalsIn);
    case 'LogicalExpression':
      return [node.left, node.right].flatMap(literalsIn);
    case 'BinaryExpression':
      return node.operator === '+' ? [node.left, node.right].flatMap(literalsIn) : [];
    default:
      return [];
  }
}

function findEnglish(file, source) {
  const { program, errors } = parseSync(file, source);
  expect(errors).toEqual([]);
  const found = [];
  // What is thrown is for programmers, and stays in English.
  let throwDepth = 0;
  const checkText = (node) => found.push(...literalsIn(node).filter((text) => /\p{L}/u.test(text)));
  const checkProse = (node) => throwDepth === 0 && found.push(...literalsIn(node).filter((text) => PROSE.test(text)));
  new Visitor({
    JSXElement: ({ children }) => children.forEach(checkText),
    JSXFragment: ({ children }) => children.forEach(checkText),
    JSXAttribute: ({ name, value }) => TEXT_NAMES.has(name.name) && checkText(value),
    // As a field, `action` is the name of a request to the server.
    Property: ({ key, value }) => TEXT_NAMES.has(key.name) && key.name !== 'action' && checkText(value),
    Literal: checkProse,
    TemplateLiteral: checkProse,
    ThrowStatement: () => throwDepth++,
    'ThrowStatement:exit': () => throwDepth--,
  }).visit(program);
  return [...new Set(found.map((text) => text.trim()))].filter((text) => text !== PRODUCT_NAME);
}

test.each([
  ['<p>Hello</p>', ['Hello']],
  ["<>{won ? 'won' : name ?? 'nobody'}</>", ['won', 'nobody']],
  ['<input type="text" class="field" aria-label="Name" />', ['Name']],
  ["<Dialog heading={'Copy ' + format} />", ['Copy']],
  ["ask({ id: 'again', sentence: 'Again?' })", ['Again?']],
  ["setProblem('The game is lost.')", ['The game is lost.']],
  ["<p title={t('web.close')}>{kind === 'over' && t('web.close')}: …</p>", []],
  ["throw new Error('There is no game.')", []],
])('the check reads %s', (source, english) => {
  expect(findEnglish('sample.tsx', source)).toEqual(english);
});

test("all the web app's text comes from the catalogue", () => {
  const folder = new URL('./', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  expect(files).toContain('main.tsx');
  const found = files.flatMap((file) =>
    findEnglish(file, readFileSync(new URL(file, folder), 'utf8')).map((text) => `${file}: ${text}`),
  );
  expect(found).toEqual([]);
});
