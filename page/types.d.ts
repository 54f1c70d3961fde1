// Generated from the Rust definitions by `npm run generate` in tools/js. Do not edit.

/**
 * A part of a message in a catalogue.
 */
export type CatalogPart =
  | string
  | {
      reference: string;
    }
  | {
      default: string;
      select: string;
      variants: {
        [k: string]: CatalogPart[];
      };
    }
  | {
      options?: {
        [k: string]: string;
      } | null;
      variable: string;
    };
export type Mode = "classic" | "double" | "wild";
export type Rule =
  "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
/**
 * A tab of the page.
 */
export type Tab = "ladder" | "clues" | "golf" | "shuffle" | "solver";
export type Vocabulary = "basic" | "common" | "standard" | "all";
export type Algorithm = "bidirectional" | "bfs";
/**
 * What came of an action in a game. As JSON it has a `kind`, and the `code`, `args` and `message` of its message.
 */
export type Outcome =
  | {
      kind: "accepted";
    }
  | {
      /**
       * The values in it, by name.
       */
      args: Arguments;
      /**
       * Which message it is, for a translation.
       */
      code: string;
      kind: "refused";
      /**
       * Its English.
       */
      message: string;
    }
  | {
      /**
       * The values in it, by name.
       */
      args: Arguments;
      /**
       * Which message it is, for a translation.
       */
      code: string;
      kind: "dead-end";
      /**
       * Its English.
       */
      message: string;
      /**
       * The rungs to clear, counted from 0 at the top.
       */
      rungs: number[];
    };
export type ClueStyle = "plain" | "crossword";
export type Dialect = "american" | "british";
/**
 * How one move went, in a result that is shared.
 */
export type Square = "green" | "yellow" | "red";
/**
 * Whether a game goes on, or how it ended.
 */
export type GameStatus = "playing" | "solved" | "gave-up";
/**
 * What a hint gives away: the next letter of a rung, its word, or its place in the ladder.
 */
export type Reveal = "letter" | "word" | "place";
/**
 * A puzzle, or what stands in the place of one of the user's own pairs that gives none.
 */
export type Entry = Puzzle | Failure;
export type Difficulty = "easy" | "medium" | "hard";
/**
 * The kind of a "no" or an error.
 */
export type Reason =
  | "unknown-word"
  | "different-lengths"
  | "aloof"
  | "separate-groups"
  | "blocked"
  | "no-such-length"
  | "no-such-pattern"
  | "no-such-puzzle"
  | "out-of-time"
  | "too-many"
  | "interrupted"
  | "bad-option"
  | "bad-list"
  | "bad-index"
  | "too-large"
  | "io";
export type QueryReply = Ladder | Explained | Count | Ladder[] | DisjointLadder[];
/**
 * Whether a ladder is valid.
 */
export type Verdict =
  | {
      /**
       * The words in an order that makes a ladder.
       */
      ladder?: string[];
      /**
       * How many orders do. An order and its reverse count once.
       */
      orders?: number;
      /**
       * The fewest steps between its ends, if the list joins them.
       */
      shortest: number | null;
      steps: number;
      valid: true;
    }
  | {
      /**
       * The values in it, by name.
       */
      args: Arguments;
      /**
       * Which message it is, for a translation.
       */
      code: string;
      /**
       * Its English.
       */
      message: string;
      reason: Fault;
      /**
       * The place of the first faulty word, from 0.
       */
      step: number;
      valid: false;
    };
/**
 * What can be wrong with a ladder.
 */
export type Fault = "not-a-move" | "unknown-word" | "empty" | "too-long" | "no-order" | "not-shortest";
/**
 * What a player can do on a board. Rungs are counted from 0 at the top.
 *
 * As JSON it is `{"kind":"place","rung":1,"word":"load"}`, `{"kind":"hint"}`, `{"kind":"give-up"}` and so on.
 */
export type BoardAction =
  | {
      kind: "place";
      /**
       * A rung between the ends.
       */
      rung: number;
      /**
       * An empty word clears the rung.
       */
      word: string;
    }
  | {
      kind: "hint";
      /**
       * With clues, the empty rung to fill. The default is the highest.
       */
      rung: number | null;
    }
  | {
      kind: "give-up";
    }
  | {
      kind: "restart";
    };
/**
 * What a player of golf can do. It is read from a typed line, or from that line as a JSON string.
 *
 * ```
 * use changeling::GolfAction;
 *
 * assert_eq!(" /HINT".parse::<GolfAction>()?, GolfAction::Hint);
 * assert_eq!("load".parse::<GolfAction>()?, GolfAction::Play("load".into()));
 * # Ok::<(), changeling::Error>(())
 * ```
 */
export type GolfAction = string;
export type ShuffleAction =
  | {
      kind: "place";
      rung: number;
      word: string;
    }
  | {
      kind: "arrange";
      order: number[];
    }
  | {
      kind: "hint";
      reveal: Reveal;
      rung: number | null;
    }
  | {
      kind: "give-up";
    }
  | {
      kind: "restart";
    };

/**
 * The JSON reply to each request, unless it is a Failure.
 */
export interface Replies {
  about: About;
  benchmark: Timings;
  board: BoardViewReply;
  count: Count;
  "deal-board": BoardViewReply;
  "deal-golf": GolfViewReply;
  "deal-shuffle": ShuffleViewReply;
  distances: Distances;
  export: ExportedGraph;
  generate: Entry[];
  golf: GolfViewReply;
  groups: Groups;
  neighbors: Neighbors;
  picture: Drawing;
  query: QueryReply;
  shuffle: ShuffleViewReply;
  solve: Solution;
  stats: Stats;
  verify: Verdict;
  ways: Way[];
}
/**
 * What the page needs before it can show anything.
 */
export interface About {
  /**
   * Whether other sites may frame the page.
   */
  can_embed: boolean;
  /**
   * The page's text.
   */
  catalog: Catalog;
  /**
   * Empty if no ladder has a clue for every rung.
   */
  clued_sizes: BoardSize[];
  /**
   * The address of a word's entry in a dictionary, with `{word}` in it, unless the site wants no such links.
   */
  dictionary: string | null;
  /**
   * Empty if the list does not say which words are easy.
   */
  easy_sizes: BoardSize[];
  /**
   * Whether the words are built-in English.
   */
  english: boolean;
  /**
   * The smallest hashes of a user's words, in rising order. Lists that share most words share most of these.
   */
  fingerprint: number[];
  /**
   * Whether the words are in a language that has built-in clues.
   */
  has_built_in_clues: boolean;
  /**
   * Whether the words have a second style of clue.
   */
  has_crossword_clues: boolean;
  /**
   * Whether some words are only American or only British.
   */
  has_spellings: boolean;
  /**
   * The name under which to save games, where the site gives one. Otherwise the words identify the list.
   */
  id: string | null;
  /**
   * The rows of the touch keyboard, where the site gives its own.
   */
  keyboard: string[][] | null;
  /**
   * The text and the capital of each key of a keyboard, or none if they would be too many.
   */
  keys: [string, string][];
  /**
   * The language of the words, if it is known.
   */
  language: string | null;
  /**
   * The name under which release 1.1 saved this list's games.
   */
  legacy_id: string;
  /**
   * The modes of golf that can be played.
   */
  modes: Mode[];
  /**
   * Sequences of characters that count as one letter, the longest first.
   */
  multigraphs: string[];
  /**
   * The reasons of the failures that are a definite "no".
   */
  no_reasons: string[];
  /**
   * What counts as a move.
   */
  rule: Rule;
  /**
   * The rules that the Solver can use.
   */
  rules: Rule[];
  /**
   * Any word of the list, which shows the direction of its script.
   */
  sample: string;
  /**
   * Empty if the words do not link up.
   */
  sizes: BoardSize[];
  /**
   * The site's tabs, in order.
   */
  tabs: Tab[];
  /**
   * The letters and rungs to offer first.
   *
   * @minItems 2
   * @maxItems 2
   */
  usual_size: [number, number] | null;
  /**
   * Those that differ from each other, the narrowest first.
   */
  vocabularies: Vocabulary[];
}
/**
 * The page's text in one language.
 */
export interface Catalog {
  /**
   * The parts of each message, by its name.
   */
  entries: {
    [k: string]: CatalogPart[];
  };
  /**
   * The language's tag, which decides plurals and the form of numbers and dates.
   */
  language: string;
}
/**
 * A length of word, and the boards that have ends of that length.
 */
export interface BoardSize {
  /**
   * The letters of each end.
   */
  letters: number;
  /**
   * The numbers of rungs on offer, ends included, in rising order. It is never empty.
   */
  rungs: number[];
}
export interface Timings {
  algorithms: Timing[];
}
/**
 * How one algorithm did in `Graph::benchmark`. Times are in microseconds.
 */
export interface Timing {
  /**
   * The algorithm.
   */
  algorithm: Algorithm;
  /**
   * The searches by the length of their ladders, the shortest first.
   */
  by_steps: TimingBySteps[];
  /**
   * The slowest.
   */
  max_us: number;
  /**
   * The mean length of their ladders.
   */
  mean_steps: number;
  /**
   * Their mean time.
   */
  mean_us: number;
  /**
   * The mean number of words that a search marked, as `Searcher::explain` counts them.
   */
  mean_words: number;
  /**
   * The median.
   */
  p50_us: number;
  /**
   * The 99th percentile.
   */
  p99_us: number;
  /**
   * The number of searches.
   */
  pairs: number;
}
/**
 * The searches that found ladders of one length.
 */
export interface TimingBySteps {
  /**
   * Their median time, in microseconds.
   */
  p50_us: number;
  /**
   * The number of searches.
   */
  pairs: number;
  /**
   * That length.
   */
  steps: number;
}
/**
 * A game after some actions.
 */
export interface BoardViewReply {
  /**
   * Of the first action that was not accepted. Those after it are not tried.
   */
  outcome: Outcome;
  /**
   * What to save, and to send with the next actions.
   */
  state: BoardState;
  view: BoardView;
}
/**
 * A message's arguments by name.
 */
export interface Arguments {
  [k: string]: unknown;
}
/**
 * A board, to be saved and given to `Board::resume`.
 */
export interface BoardState {
  /**
   * With clues, the one ladder that wins.
   */
  answer: string[] | null;
  avoid?: string[];
  clue_style?: ClueStyle;
  /**
   * Only `common` words count, because no puzzle of this size is fair against all words.
   */
  everyday: boolean;
  gave_up: boolean;
  /**
   * The words that were hinted at, each with its rung. Each word counts once.
   */
  hinted: [number, string][];
  /**
   * The link that came with the deal.
   */
  link?: string | null;
  /**
   * The clues that came with the deal, and with an answer all of its clues that are not built in.
   */
  own_clues?: {
    [k: string]: string;
  };
  /**
   * From the top. An empty rung is an empty string.
   */
  rungs: string[];
  /**
   * Without clues, the solution when the board was dealt, for if one of its words leaves the list.
   */
  solution?: string[];
  spelling: Dialect | null;
}
/**
 * All that there is to show of a board.
 */
export interface BoardView {
  /**
   * Whether the board takes only `common` words.
   */
  everyday: boolean;
  /**
   * How many words were hinted at.
   */
  hints: number;
  /**
   * Once the game is over, the ladder that won it, or a solution if it was given up.
   */
  ladder: Rung[] | null;
  /**
   * How the ends are related, if they are.
   */
  link: string | null;
  /**
   * The clues of that ladder's words.
   */
  meanings: {
    [k: string]: string;
  };
  /**
   * A remark, where the board has spare rungs or everyday words cannot fill it.
   */
  note: Message | null;
  /**
   * The steps of the solution that giving up shows.
   */
  par: number;
  /**
   * Every rung, from the top.
   */
  rows: BoardRow[];
  /**
   * Once it is solved, a square for each word between the ends, which is yellow if the word was hinted at.
   */
  squares: Square[];
  /**
   * Whether the game goes on.
   */
  status: GameStatus;
  /**
   * Once it is solved, the result in English. It gives away no word but the ends.
   */
  summary: string | null;
}
/**
 * A word, ready to be drawn as tiles.
 */
export interface Rung {
  /**
   * Whether the word lies outside the `common` vocabulary.
   */
  rare: boolean;
  /**
   * One for each letter.
   */
  tiles: Letter[];
  /**
   * The word, as it is listed.
   */
  word: string;
}
/**
 * One tile of a `Rung`.
 */
export interface Letter {
  /**
   * The letter as a capital, by the rules of the list's language.
   */
  capital: string;
  /**
   * Whether the move to this rung put it there.
   */
  changed: boolean;
}
/**
 * An error, a warning or a remark to a player: a code with arguments. It prints in English, with options as flags.
 *
 * As JSON, it is `{"code":…,"args":{…},"message":…}`.
 *
 * ```
 * # use changeling::{Index, Rule};
 * let message = Index::english(Rule::CHANGE1)?.ladder("cat", "lion").unwrap_err().message();
 * assert_eq!(message.code(), "different-lengths");
 * assert_eq!(message.cause(), r#""cat" and "lion" differ in length"#);
 * let in_a_menu = message.worded(|remedy| format!("the {} menu", remedy.option));
 * assert!(in_a_menu.ends_with("; the rule menu lets the length change"));
 * # Ok::<(), changeling::Error>(())
 * ```
 */
export interface Message {
  /**
   * The values in it, by name.
   */
  args: Arguments;
  /**
   * Which message it is, for a translation.
   */
  code: string;
  /**
   * Its English.
   */
  message: string;
}
/**
 * One rung of a board.
 */
export interface BoardRow {
  /**
   * Whether it and the rung above are filled, and do not join.
   */
  broken: boolean;
  /**
   * Where it lies between two words, the same choices by what they join: both, the word above, the word below.
   */
  choice_groups: ChoiceGroup[];
  /**
   * The words that join a word beside it. There are none in a game with clues.
   */
  choices: Choices;
  /**
   * Its clue, in a game with clues or after a hint.
   */
  clue: string | null;
  /**
   * Whether the word lies outside the `common` vocabulary.
   */
  rare: boolean;
  /**
   * One for each letter.
   */
  tiles: Letter[];
  /**
   * The word, as it is listed.
   */
  word: string;
}
/**
 * The choices for a rung that join the same words beside it.
 */
export interface ChoiceGroup {
  /**
   * There is at least one.
   */
  choices: Choices;
  /**
   * One or both of the words beside the rung.
   */
  joins: string[];
}
/**
 * Words that could be played, each kind in code-point order.
 */
export interface Choices {
  /**
   * Those of the everyday words that a child knows.
   */
  basic: string[];
  /**
   * Those of the `common` vocabulary.
   */
  everyday: string[];
  /**
   * The others.
   */
  rare: string[];
}
/**
 * How many ladders join two words.
 */
export interface Count {
  /**
   * The exact number of ladders.
   */
  count: number;
  /**
   * The first word, or its pattern.
   */
  from: string;
  /**
   * The steps of each ladder.
   */
  steps: number;
  /**
   * The last word, or its pattern.
   */
  to: string;
  /**
   * The vocabulary that was searched.
   */
  vocabulary: Vocabulary;
}
/**
 * A game after some actions.
 */
export interface GolfViewReply {
  /**
   * Of the first action that was not accepted. Those after it are not tried.
   */
  outcome: Outcome;
  /**
   * What to save, and to send with the next actions.
   */
  state: GolfState;
  view: GolfView;
}
/**
 * A round of golf, to be saved and given to `Golf::resume`.
 */
export interface GolfState {
  allow_offensive: boolean;
  avoid: string[];
  /**
   * The best ladder when the round was dealt, for if one of its words leaves the list.
   */
  best?: string[];
  clue_style?: ClueStyle;
  /**
   * The clue of a best next word is always on show, and is no hint.
   */
  clues: boolean;
  gave_up: boolean;
  /**
   * The words that were hinted at, by a clue or outright. Each counts once.
   */
  hinted: string[];
  /**
   * The player's ladder, which starts with the first word.
   */
  ladder: string[];
  /**
   * A range that includes both its bounds, written `5` or `4..6`.
   *
   * ```
   * use changeling::Span;
   *
   * assert_eq!("4..6".parse::<Span>()?, Span::from(4..=6));
   * assert!(Span::from(5).contains(5));
   * # Ok::<(), changeling::Error>(())
   * ```
   */
  length: string | null;
  /**
   * The link that came with the deal.
   */
  link?: string | null;
  /**
   * The clues that came with the deal.
   */
  own_clues?: {
    [k: string]: string;
  };
  /**
   * Those of them that were given outright.
   */
  revealed: string[];
  rule: Rule | null;
  spelling: Dialect | null;
  to: string;
  vocabulary: Vocabulary | null;
}
/**
 * All that there is to show of a round of golf.
 */
export interface GolfView {
  /**
   * A best ladder, once the round is over.
   */
  best: Rung[] | null;
  /**
   * The words that can be played next. There are none once the round is over.
   */
  choices: Choices;
  /**
   * What the player has been told of a best next word.
   */
  hint: GolfHint | null;
  /**
   * How many words were hinted at.
   */
  hints: number;
  /**
   * The player's ladder, from the first word.
   */
  ladder: Rung[];
  /**
   * The letters of every word in play, where they are limited.
   */
  length: string | null;
  /**
   * How the first word and that one are related, if they are.
   */
  link: string | null;
  /**
   * The clues of the words of both ladders, once the round is over.
   */
  meanings: {
    [k: string]: string;
  };
  /**
   * The steps of a best ladder.
   */
  par: number;
  /**
   * What counts as a move.
   */
  rule: Rule;
  /**
   * The score, once the last word is reached.
   */
  score: NamedScore | null;
  /**
   * How each stroke went, once the last word is reached.
   */
  squares: Square[];
  /**
   * Whether the round goes on.
   */
  status: GameStatus;
  /**
   * The result in English, once the last word is reached. It gives away no word but the ends.
   */
  summary: string | null;
  /**
   * The word to reach.
   */
  target: Rung;
}
/**
 * What a player has been told of a word.
 */
export interface GolfHint {
  /**
   * Its clue, if it has one.
   */
  clue: string | null;
  /**
   * The word, once it has been given away.
   */
  word: string | null;
}
/**
 * A score with its English name, for a view.
 */
export interface NamedScore {
  /**
   * Such as `birdie` or `+4`.
   */
  name: string;
  /**
   * The moves of the best ladder.
   */
  par: number;
  /**
   * The player's moves.
   */
  strokes: number;
}
/**
 * A game after some actions.
 */
export interface ShuffleViewReply {
  /**
   * Of the first action that was not accepted. Those after it are not tried.
   */
  outcome: Outcome;
  /**
   * What to save, and to send with the next actions.
   */
  state: ShuffleState;
  view: ShuffleView;
}
/**
 * A game of Shuffle, to be saved.
 */
export interface ShuffleState {
  /**
   * The whole ladder.
   */
  answer: string[];
  /**
   * The game keeps its clues, whatever is edited later. The ends have none if they have a link.
   */
  clues: {
    [k: string]: string;
  };
  /**
   * The words between its ends, in the order in which they were dealt.
   */
  dealt: string[];
  found: string[];
  gave_up: boolean;
  /**
   * Each hint, with the word that it was about.
   */
  hints: [Reveal, string][];
  link: string | null;
  /**
   * The same in the player's order.
   */
  order: string[];
  seconds: number;
}
/**
 * All that there is to show of a game of Shuffle.
 */
export interface ShuffleView {
  /**
   * Whether the rungs between the ends are filled and in order. They are then fixed, and the ends can be filled.
   */
  ends_open: boolean;
  /**
   * How many hints were taken.
   */
  hints: number;
  /**
   * Once the game is over, the whole ladder.
   */
  ladder: Rung[] | null;
  /**
   * The clue that the ends share, once they are open or the game is over. Without one, each has its own.
   */
  link: string | null;
  /**
   * The clues of that ladder's words.
   */
  meanings: {
    [k: string]: string;
  };
  /**
   * Every rung, from the top, in the player's order.
   */
  rows: ShuffleRow[];
  /**
   * The time taken, as the actions have reported it.
   */
  seconds: number;
  /**
   * Once it is solved, a square for each rung, which is yellow if it needed a hint.
   */
  squares: Square[];
  /**
   * Whether the game goes on.
   */
  status: GameStatus;
}
/**
 * One rung of a game of Shuffle.
 */
export interface ShuffleRow {
  /**
   * An end has none while it is locked, or if there is a link.
   */
  clue: string | null;
  /**
   * Whether it and the rung above are filled, and are one move apart.
   */
  joins_above: boolean;
  /**
   * How many letters its word has.
   */
  letters: number;
  /**
   * The number by which actions name it: its place when it was dealt.
   */
  number: number;
  /**
   * Whether a hint has put it where it is.
   */
  placed: boolean;
  /**
   * Whether the word lies outside the `common` vocabulary.
   */
  rare: boolean;
  /**
   * The letters that hints have given, from the first, as capitals.
   */
  starts_with: string;
  /**
   * One for each letter.
   */
  tiles: Letter[];
  /**
   * The word, as it is listed.
   */
  word: string;
}
/**
 * The words that ladders join to one word, and the fewest steps to each.
 *
 * As JSON, it is `{"word":"chaos","distances":{"chaos":0,"chaps":1,…}}`.
 */
export interface Distances {
  /**
   * The fewest steps to each word, the nearest first.
   */
  distances: {
    [k: string]: number;
  };
  word: string;
}
/**
 * The graph as JSON.
 */
export interface ExportedGraph {
  /**
   * For each word, the places of its neighbours in `words`.
   */
  neighbors: number[][];
  words: string[];
}
/**
 * Two ends and the best answer.
 */
export interface Puzzle {
  /**
   * If clues were asked for, one for each word between the ends.
   */
  clues?: string[] | null;
  /**
   * The day that it is for, as `YYYY-MM-DD`, if the seed is a date.
   */
  date?: string | null;
  /**
   * How hard it is.
   */
  difficulty: Difficulty;
  /**
   * For [detours](PuzzleOptions::detours) and the [user's own pairs](PuzzleOptions::read_pairs): whether no
   * accepted word gives a shorter ladder. Where it is `None`, the puzzle is fair.
   */
  fair?: boolean | null;
  /**
   * The first word.
   */
  from: string;
  /**
   * For a shuffled puzzle with no link, the clue of its first word.
   */
  from_clue?: string | null;
  /**
   * The answer in the most familiar words.
   */
  ladder: string[];
  /**
   * If the ends are a related pair, a short line that says how, without naming either.
   */
  link?: string | null;
  /**
   * The seed of the run that it came from.
   */
  seed: number;
  /**
   * For a [shuffled](PuzzleOptions::shuffled) puzzle, the words between the ends, in the order to show them.
   */
  shuffled?: string[] | null;
  /**
   * The number of shortest ladders among the accepted words, offensive ones included. It stops at `u64::MAX`.
   */
  solutions: number;
  /**
   * The steps of the answer. No accepted word gives fewer, unless `fair` says so.
   */
  steps: number;
  /**
   * The last word.
   */
  to: string;
  /**
   * The same for its last word.
   */
  to_clue?: string | null;
}
/**
 * A "no" or an error.
 */
export interface Failure {
  /**
   * The values in the message, by name.
   */
  args: Arguments;
  /**
   * For an unknown word, the option that held it.
   */
  argument?: string | null;
  /**
   * Which message it is, for a translation.
   */
  code: string;
  /**
   * The cause and the advice, in English.
   */
  message: string;
  /**
   * Where the word stood among that option's words, from 0.
   */
  position?: number | null;
  /**
   * Its kind, which is the same in every release.
   */
  reason: Reason;
  /**
   * The options that the advice names.
   */
  remedies?: Remedy[];
  /**
   * For an unknown word, listed words with a close spelling, the likeliest first.
   */
  suggestions?: string[] | null;
}
/**
 * An option that a message names, with the value to give it, if there is one. It prints as a flag.
 */
export interface Remedy {
  /**
   * The option's name, such as `"time-limit"`.
   */
  option: string;
  /**
   * The value, as text.
   */
  value?: string | null;
}
export interface Groups {
  /**
   * The largest first.
   */
  groups: Group[];
}
/**
 * A connected component.
 */
export interface Group {
  /**
   * The words, in code-point order.
   */
  members: string[];
  /**
   * The number of words.
   */
  size: number;
}
/**
 * The words one move from a word.
 */
export interface Neighbors {
  /**
   * Its neighbours, in code-point order.
   */
  neighbors: string[];
  /**
   * The word, normalised.
   */
  word: string;
}
export interface Drawing {
  /**
   * How many ladders it shows. It is 0, with no SVG, for a game whose own ladder is not a shortest one.
   */
  shown: number;
  /**
   * It has no caption, since the page says the same in its own language.
   */
  svg: string;
}
/**
 * A ladder, checked against its rule. It prints as its words, separated by spaces.
 */
export interface Ladder {
  /**
   * When the distance in the alphabet is minimised, that distance.
   */
  cost?: number | null;
  from: string;
  ladder: string[];
  /**
   * True where an end was given as a pattern, and the two ends are a related pair.
   */
  related?: boolean | null;
  steps: number;
  to: string;
  /**
   * The vocabulary that was searched.
   */
  vocabulary: Vocabulary;
}
/**
 * A ladder with the work that it took.
 */
export interface Explained {
  /**
   * When the distance in the alphabet is minimised, that distance.
   */
  cost?: number | null;
  from: string;
  ladder: string[];
  /**
   * True where an end was given as a pattern, and the two ends are a related pair.
   */
  related?: boolean | null;
  /**
   * What the search touched.
   */
  search: Explanation;
  steps: number;
  to: string;
  /**
   * The vocabulary that was searched.
   */
  vocabulary: Vocabulary;
}
/**
 * The work of finding how far apart two words are.
 */
export interface Explanation {
  /**
   * How the search went about it.
   */
  algorithm: Algorithm;
  /**
   * The neighbours that it read.
   */
  edges: number;
  /**
   * The words that it marked: the ends, the levels, part of one more level, and words that it left out.
   */
  words: number;
}
/**
 * One of a set of ladders that share no word but the ends.
 */
export interface DisjointLadder {
  /**
   * When the distance in the alphabet is minimised, that distance.
   */
  cost?: number | null;
  from: string;
  ladder: string[];
  /**
   * Whether it is proved that no larger set exists.
   */
  maximum: boolean;
  /**
   * True where an end was given as a pattern, and the two ends are a related pair.
   */
  related?: boolean | null;
  steps: number;
  to: string;
  /**
   * The vocabulary that was searched.
   */
  vocabulary: Vocabulary;
}
export interface Solution {
  /**
   * The steps in everyday words, if the ladder has a rarer word and they have a ladder at all.
   */
  everyday_steps: number | null;
  ladder: Rung[];
  /**
   * The steps with every word, if those are fewer.
   */
  rare_steps: number | null;
  /**
   * Whether an end was a pattern, and the two ends are a related pair.
   */
  related: boolean;
  /**
   * Words to avoid that are not listed, and so change nothing.
   */
  unknown: UnlistedWord[];
  /**
   * The vocabulary that was searched.
   */
  vocabulary: Vocabulary;
}
export interface UnlistedWord {
  suggestions: string[];
  word: string;
}
/**
 * The shape of a graph.
 */
export interface Stats {
  /**
   * The number of words with no neighbour.
   */
  aloof: number;
  /**
   * The correlation between the numbers of neighbours at the two ends of an edge.
   */
  assortativity?: number | null;
  /**
   * The same figures for each word length, the shortest first.
   */
  by_length: LengthStats[];
  /**
   * The ten words of the largest group with the least mean distance to the rest of it. Ties go by code points.
   */
  central?: CentralWord[];
  /**
   * How many words have each number of neighbours, the lowest first. Degrees with no word are left out.
   */
  degrees: DegreeCount[];
  /**
   * With the option `longest`: the steps of the longest shortest ladder.
   */
  diameter?: number | null;
  /**
   * How many pairs are 1, 2 and more steps apart. JSON calls it `distances`.
   */
  distances?: DistanceCount[];
  /**
   * The number of pairs of words that are one move apart.
   */
  edges: number;
  /**
   * How many groups have each size, the smallest first.
   */
  group_sizes: GroupSizeCount[];
  /**
   * The number of connected components.
   */
  groups: number;
  /**
   * The ten words with the most neighbours. Ties go by code points.
   */
  hubs: Hub[];
  /**
   * The size of the largest group.
   */
  largest_group: number;
  /**
   * With the option `longest`: every pair of ends that far apart, in code-point order.
   */
  longest?: [string, string][] | null;
  /**
   * The mean local clustering coefficient of the words with two neighbours or more.
   */
  mean_clustering?: number | null;
  /**
   * The mean of their distances, if there are any.
   */
  mean_distance?: number | null;
  /**
   * The number of pairs of words that a ladder joins. It is exact even for a sample.
   */
  pairs?: number;
  /**
   * What counts as a move.
   */
  rule: Rule;
  /**
   * If the figures are estimates, the number of words that they were measured from.
   */
  sample?: number | null;
  /**
   * Of all pairs of neighbours of a word, the share that are one move apart: the global clustering coefficient.
   */
  transitivity?: number | null;
  /**
   * The number of words.
   */
  words: number;
}
/**
 * The words of one length. An edge or a group that spans lengths counts under its shortest word.
 */
export interface LengthStats {
  /**
   * The number of words with no neighbour.
   */
  aloof: number;
  /**
   * The number of edges.
   */
  edges: number;
  /**
   * The number of groups.
   */
  groups: number;
  /**
   * The size of the largest of those groups.
   */
  largest_group: number;
  /**
   * The number of letters.
   */
  length: number;
  /**
   * The number of words.
   */
  words: number;
}
/**
 * A word that is close to the rest of its group.
 */
export interface CentralWord {
  /**
   * Its mean distance to the others.
   */
  mean_distance: number;
  /**
   * The word.
   */
  word: string;
}
/**
 * How many words have one number of neighbours.
 */
export interface DegreeCount {
  /**
   * The number of neighbours.
   */
  degree: number;
  /**
   * The number of words.
   */
  words: number;
}
/**
 * How many pairs of words are one distance apart.
 */
export interface DistanceCount {
  /**
   * The number of pairs.
   */
  pairs: number;
  /**
   * The steps of a shortest ladder.
   */
  steps: number;
}
/**
 * How many groups have one size.
 */
export interface GroupSizeCount {
  /**
   * The number of groups.
   */
  groups: number;
  /**
   * The number of words in each.
   */
  size: number;
}
/**
 * A word with many neighbours.
 */
export interface Hub {
  /**
   * The number of its neighbours.
   */
  degree: number;
  /**
   * The word.
   */
  word: string;
}
/**
 * A field of the form, a value for it, and the steps of the ladder that results.
 */
export interface Way {
  /**
   * The one rung that the value leaves blank, counted from 1, if that is the whole change.
   */
  cleared?: number | null;
  option: string;
  steps: number;
  /**
   * Empty to clear the field.
   */
  value: string;
}
/**
 * A query with no ladder: the fields of an answer, and why they are empty.
 */
export interface NoLadder {
  /**
   * The values in the message, by name.
   */
  args: Arguments;
  /**
   * For an unknown word, the option that held it.
   */
  argument?: string | null;
  /**
   * Which message it is, for a translation.
   */
  code: string;
  /**
   * Present for a count: 0 after a "no", and null where it is not known.
   */
  count?: number | null;
  from: string | null;
  ladder: null;
  /**
   * The cause and the advice, in English.
   */
  message: string;
  /**
   * Where the word stood among that option's words, from 0.
   */
  position?: number | null;
  /**
   * Its kind, which is the same in every release.
   */
  reason: Reason;
  /**
   * The options that the advice names.
   */
  remedies?: Remedy[];
  steps: null;
  /**
   * For an unknown word, listed words with a close spelling, the likeliest first.
   */
  suggestions?: string[] | null;
  to: string | null;
}
export interface ShuffleAction1 {
  /**
   * The time that the player has taken so far. The engine has no clock of its own.
   */
  seconds: number;
}
