// The usual headers of a column of names, in a few languages.

/** `name` is a whole name, unless it stands beside a given name, where it is the family name. */
export type HeaderKind = 'given' | 'family' | 'name' | 'whole';

/** These match a header in lower case, without its spaces and accents. */
const PATTERNS: Readonly<Record<HeaderKind, RegExp>> = {
  given: /^(first|given|fore|christian|preferred)names?$|^(first|vorname|prenom|nombre|nome|voornaam|имя|名)$/,
  family:
    /^(last|family|sur)names?$|^(last|nachname|familienname|nomdefamille|apellidos?|cognome|sobrenome|achternaam|фамилия|姓)$/,
  name: /^(names?|nom|naam)$/,
  whole:
    /^(full|(player|pupil|student|child|member|participant)s?)names?$|^(player|pupil|student|member|participant)s?$|^(child|children|schuler|spieler|eleves?|joueurs?|alumnos?|alunos?|j[uo]gador(es)?|nom(bre|e)completo|фио|ученик|игрок|участник|姓名|名字|学生|选手|الاسم|(اسم)?(الطالب|اللاعب))$/,
};
/** As in "Student first name". "Parent first name" is somebody else's. */
const OWNER =
  /^(legal|preferred|(player|pupil|student|child|member|participant)s?)(?=first|given|fore|last|family|sur|full)/;

export function kindOfHeader(cell: string): HeaderKind | undefined {
  const word = cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(OWNER, '');
  return (Object.keys(PATTERNS) as HeaderKind[]).find((kind) => PATTERNS[kind].test(word));
}
