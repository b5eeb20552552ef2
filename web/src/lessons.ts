/** Some words in English and in Polish. */
export type Text = readonly [english: string, polish: string];

export type Block =
  | { paragraph: Text }
  | { list: readonly Text[] }
  /** Grids side by side. A row is a string of . and O, with an optional row of digits to show in the same cells. */
  | { figures: readonly { caption: Text; rows: readonly string[]; numbers?: readonly string[] }[] }
  /** A button that loads a link's fragment; see links.ts. */
  | { experiment: Text; link: string };

export interface Lesson {
  title: Text;
  blocks: readonly Block[];
}

export const lessons: readonly Lesson[] = [];
