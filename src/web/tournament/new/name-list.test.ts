import { expect, test } from 'vitest';
import { guessReading, parseRows, readNames } from './name-list.ts';

function namesIn(text) {
  const rows = parseRows(text);
  return readNames(rows, guessReading(rows));
}

test.each([
  ['one a line', 'Ann Lee\r\n\r\n  Bo  Kim \rCy Diaz\n'],
  ['one line', 'Ann Lee, Bo Kim, Cy Diaz'],
  ['Arabic commas', 'Ann Lee، Bo Kim، Cy Diaz'],
  ['Chinese commas', 'Ann Lee、Bo Kim、Cy Diaz'],
  ['a numbered list', '1. Ann Lee\n2) Bo Kim\n- Cy Diaz'],
  ['a header', '\ufeffName\nAnn Lee\nBo Kim\nCy Diaz'],
  ['a title above a header', 'Class 5b\n\nPupil name\tClass\nAnn Lee\t5b\n\t\nBo Kim\t5b\nCy Diaz\t5a'],
  ['the surname first', 'Surname;First name;Parent name\nLee;Ann;Pat Lee\nKim;Bo;Max Kim\n;;\nDiaz;Cy;Eva Diaz'],
  ['a German header', 'sep=;\nNr.;Name;Vorname\n1;Lee;Ann\n2;Kim;Bo\n3;Diaz;Cy'],
  ['a Portuguese header', 'Nome completo\nAnn Lee\nBo Kim\nCy Diaz'],
  ['an Arabic header', 'اسم الطالب\nAnn Lee\nBo Kim\nCy Diaz'],
  ['a French header', 'Nom,Prénom\nLee,Ann\nKim,Bo\nDiaz,Cy'],
  ['a whole name beside its parts', 'First,Last,Full name\nAnn,Lee,Ann Lee\nBo,Kim,Bo Kim\nCy,Diaz,Cy Diaz'],
  ['a whole name beside a first name', 'First name,Full name\nAnn,Ann Lee\nBo,Bo Kim\nCy,Cy Diaz'],
  ['an unknown header', 'Kind,Alter\nAnn Lee,9\nBo Kim,10\nCy Diaz,9'],
  ['two columns and no header', 'Ann,Lee,5b\nBo,Kim,5b\nCy,Diaz,5a'],
  ['numbers and addresses', '1,"Ann Lee",ann@example.org\n2,"Bo Kim",bo@example.org\n3,"Cy Diaz",'],
  ['a column of teams', 'Red\tAnn Lee\nRed\tBo Kim\nRed\tCy Diaz'],
  ['spaces after the commas', 'Name, Class\nAnn Lee, 5b\nBo Kim, 5b\nCy Diaz, 5a'],
  ['a row of totals', 'Name,Fee\nAnn Lee,2\nBo Kim,2\nCy Diaz,2\nTotal,6'],
  ['Markdown', '```\n| Name | Class |\n|---|---|\n| Ann Lee | 5b |\n| Bo Kim | 5b |\n| Cy Diaz | 5a |\n```'],
  ['a column of notes', 'Ann Lee\tneeds inhaler\nBo Kim\tADHD\nCy Diaz\tNut allergy'],
  [
    'parents beside pupils',
    'Parent first name,Parent last name,Student first name,Student last name\nP,Q,Ann,Lee\nR,S,Bo,Kim\nT,U,Cy,Diaz',
  ],
  ['a longer header', 'Legal Surname,Legal Forename\nLee,Ann\nKim,Bo\nDiaz,Cy\nTotal: 3'],
  ['a class as a title', 'Class 5b\n\nAnn Lee\nBo Kim\nCy Diaz'],
  ['the recipients of an e-mail', 'Ann Lee <a@example.org>; Bo Kim <b@example.org>; Cy Diaz <c@example.org>'],
  ['a seating plan', 'Ann Lee\tBo Kim\nCy Diaz\t'],
])('%s', (_, text) => {
  expect(namesIn(text)).toEqual(['Ann Lee', 'Bo Kim', 'Cy Diaz']);
});

test.each([
  ['Ann\nSam Davis, Jr.\nBo', ['Ann', 'Sam Davis, Jr.', 'Bo']],
  ['"Lee, Ann"\n"Kim, Bo"', ['Lee, Ann', 'Kim, Bo']],
  ['Name\nLee, Ann\nKim, Bo\nLee, Cy', ['Lee, Ann', 'Kim, Bo', 'Lee, Cy']],
  ['"Ann\nBo "the Rook" Kim\nCy', ['"Ann', 'Bo "the Rook" Kim', 'Cy']],
  ['Sam\nSam\n=1+1\n007', ['Sam', 'Sam', '=1+1', '007']],
  ['Player 1\nPlayer 2', ['Player 1', 'Player 2']],
  ['Ann,Lee\nBo,Child\nCy,Player', ['Ann Lee', 'Bo Child', 'Cy Player']],
  ['Anna\nChristian\nNome\nDora', ['Anna', 'Christian', 'Nome', 'Dora']],
  ['Christian,Lee\nBo,Last', ['Christian Lee', 'Bo Last']],
  ['Ann\tInhaler\nBo\tADHD\nCy\t\nDi\t', ['Ann', 'Bo', 'Cy', 'Di']],
  ['5a\t5b\nAnn\tBo\nCy\tDi', ['Ann', 'Bo', 'Cy', 'Di']],
  ['', []],
])('%j loses nobody', (text, names) => {
  expect(namesIn(text)).toEqual(names);
});
