// Marks the parts of a message that were copied from a built object, since only those can hold a Secret's value.
// `withoutSecrets` masks within the marks, and then takes them off. Unicode reserves them for a program's own use.

const [VALUE, NAME, END] = ["\ufdd0", "\ufdd1", "\ufdd2"];
const MARKS = new RegExp(`[${VALUE}${NAME}${END}]`, "g");
// A message that was cut short can lack the closing mark.
const QUOTATION = new RegExp(`([${VALUE}${NAME}])([^${END}]*)${END}?`, "g");

export const unmarked = (text: string): string => text.replace(MARKS, "");

/** The value of a field, or words that may quote one, as an error of CEL does. */
export const asValue = (value: unknown): string => `${VALUE}${unmarked(String(value))}${END}`;

/** A name that stands by itself. One that follows its kind, as in `Secret/shop/db`, needs no mark. */
export const asName = (name: string): string => `${NAME}${unmarked(name)}${END}`;

export const mapQuotations = (text: string, show: (quoted: string, isName: boolean) => string): string =>
  text.replace(QUOTATION, (_, mark, quoted) => show(quoted, mark === NAME));
