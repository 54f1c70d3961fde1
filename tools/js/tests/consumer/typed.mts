import { ChangelingError, Index, type GolfView, type Puzzle, type Reason, type QueryOptions } from "changeling-ladders";

const english = await Index.english({ rule: "edit1+anagram" });
const options: QueryOptions = { vocabulary: "common", length: [3, 5], avoid: new Set(["cot"]), timeLimit: 2 };
export const ladder: string[] | null = english.ladder("cat", "dog", options);
export const puzzles: Puzzle[] = english.puzzles(3, { steps: 4, date: new Date(), difficulty: "easy" });
export const view: GolfView = english.golf(english.golf({ mode: "wild" }).toJSON()).view;
export const reason = (error: ChangelingError): Reason => error.reason;
await Index.build({ cat: 2 }, { language: "en", foldAccents: true, frequencies: "english" });

// @ts-expect-error There is no such vocabulary.
english.ladder("cat", "dog", { vocabulary: "huge" });
// @ts-expect-error That is an option of puzzles.
english.ladder("cat", "dog", { unique: true });
// @ts-expect-error There may be no ladder.
english.ladder("cat", "dog").join();
// @ts-expect-error There is no such rule.
await Index.english({ rule: "edit9" });
