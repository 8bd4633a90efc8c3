import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { decodeWithWarnings } from '../../../core/decoding.ts';
import { clubMessage } from '../../../i18n/en/club.ts';
import type { Message } from '../../../i18n/message.ts';
import { MAX_PLAYERS } from '../../../tournament/events.ts';
import { uniqueNames } from '../../../tournament/names.ts';
import { Field } from '../../components/fields.tsx';
import { joinParts, translate } from '../../translate.ts';
import { listNames, say } from '../text.ts';
import { filledColumns, guessReading, parseRows, type Reading, type Rows, readNames } from './name-list.ts';

/** In bytes. */
const MAX_FILE_SIZE = 1_000_000;
/** The first bytes of a zip file, such as .xlsx and .ods, and of an old .xls. */
const WORKBOOK_SIGNATURES = ['80,75,3,4', '208,207,17,224'];
const MAX_COLUMNS_SHOWN = 30;

/** The list as it was typed or pasted, and the names that are read from it. */
interface NameList {
  readonly text: string;
  readonly rows: Rows;
  readonly reading: Reading;
  /** The reading before the organiser changed it. */
  readonly guess: Reading;
  readonly names: readonly string[];
  setText(text: string): void;
  choose(changes: Partial<Reading>): void;
}

export function useNameList(): NameList {
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<{ readonly start: string; readonly changes: Partial<Reading> }>();
  const rows = useMemo(() => parseRows(text), [text]);
  const guess = useMemo(() => guessReading(rows), [rows]);
  // The organiser's choices outlast a corrected name, and not a list with another first row.
  const start = String(rows[0]);
  const changes = chosen?.start === start ? chosen.changes : {};
  const reading = { ...guess, ...changes };
  const choose = (more: Partial<Reading>): void => setChosen({ start, changes: { ...changes, ...more } });
  return { text, rows, reading, guess, names: readNames(rows, reading), setText, choose };
}

interface NamesFieldProps {
  readonly list: NameList;
  readonly problem: Message | string | undefined;
}

export function NamesField({ list, problem }: NamesFieldProps): VNode {
  const [fileProblems, setFileProblems] = useState<readonly (Message | string)[]>([]);

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const buffer = file.size > MAX_FILE_SIZE ? undefined : await file.arrayBuffer().catch(() => null);
    // Otherwise choosing the same file again, after mending it, would do nothing.
    input.value = '';
    if (!buffer)
      return setFileProblems([clubMessage(buffer === null ? 'setup.file-unreadable' : 'setup.file-too-large')]);
    const bytes = new Uint8Array(buffer);
    if (WORKBOOK_SIGNATURES.includes(bytes.subarray(0, 4).join()))
      return setFileProblems([clubMessage('setup.not-text')]);
    const { text, messages } = decodeWithWarnings(bytes);
    list.setText(text);
    setFileProblems(messages);
  }

  function type(text: string): void {
    list.setText(text);
    setFileProblems([]);
  }

  return (
    <div class="names-field">
      <Field
        label={say('club.players')}
        help={say('setup.names-help')}
        problem={fileProblems.map(translate).join(' ') || (problem && translate(problem))}
      >
        {(control) => (
          <textarea
            {...control}
            rows={7}
            spellcheck={false}
            autocomplete="off"
            value={list.text}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        )}
      </Field>
      <label class="button upload">
        {say('setup.upload')}
        <input
          class="visually-hidden"
          type="file"
          accept=".csv,.tsv,.txt,text/*"
          onChange={({ currentTarget }) => void upload(currentTarget)}
        />
      </label>
      {list.rows.length > 0 && <Preview list={list} />}
    </div>
  );
}

function Preview({ list: { rows, reading, guess, names, choose } }: { readonly list: NameList }): VNode {
  const { headingRows, columns, isNamePerCell } = reading;
  const body = rows.slice(headingRows);
  const filled = filledColumns(body).slice(0, MAX_COLUMNS_SHOWN);
  const possibleHeadings = Math.max(guess.headingRows, 1);
  const heading = joinParts(rows[possibleHeadings - 1] ?? []);
  const listed = names.slice(0, MAX_PLAYERS);
  const unique = uniqueNames(listed);
  const renamed = unique.filter((name, index) => name !== listed[index]);
  const unnamedRows = body.filter((row) => !columns.some((column) => row[column])).length;

  function toggleColumn(column: number, isOn: boolean): void {
    choose({ columns: isOn ? [...columns, column] : columns.filter((each) => each !== column) });
  }

  return (
    <div class="name-preview">
      <b role="status">{say('setup.found', { count: names.length })}</b>
      <ul>
        {unique.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {renamed.length > 0 && <small>{say('setup.renamed', { names: listNames(renamed) })}</small>}
      {unnamedRows > 0 && <small>{say('setup.unnamed-rows', { count: unnamedRows })}</small>}
      <Checkbox
        label={say('setup.has-heading', { heading })}
        isOn={headingRows > 0}
        onChange={(isOn) => choose({ headingRows: isOn ? possibleHeadings : 0 })}
      />
      {filled.length > 1 && (
        <fieldset>
          <legend>{say('setup.columns')}</legend>
          {filled.map((column) => (
            <Checkbox
              key={column}
              label={rows[Math.max(0, headingRows - 1)]?.[column] || say('setup.column', { number: column + 1 })}
              isOn={columns.includes(column)}
              onChange={(isOn) => toggleColumn(column, isOn)}
            />
          ))}
        </fieldset>
      )}
      {columns.length > 1 && (
        <Checkbox
          label={say('setup.name-per-cell')}
          isOn={isNamePerCell}
          onChange={(isOn) => choose({ isNamePerCell: isOn })}
        />
      )}
    </div>
  );
}

function Checkbox({
  label,
  isOn,
  onChange,
}: {
  readonly label: string;
  readonly isOn: boolean;
  onChange(isOn: boolean): void;
}): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}
