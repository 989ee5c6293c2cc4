import { lookUp, type Variable } from '../text/catalogue';

/** One of the messages `ID-0`, `ID-1` and so on. Counting `turn` up goes round them. */
export function varied(id: string, turn: number, variables?: Record<string, Variable>): string {
  const lines: string[] = [];
  for (let line; (line = lookUp(`${id}-${lines.length}`, variables));) lines.push(line);
  return lines[turn % lines.length] ?? id;
}
