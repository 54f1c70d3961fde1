/*
 * Changeling: word ladders for C and C++. Made by cbindgen from the library's source; do not edit.
 *
 * Who owns what
 *   - Text is UTF-8. Text that you pass in ends in a zero byte, and is read only during the call.
 *   - A `char *` that you are given, as a reply or an error, is yours. Give it to changeling_free, not to free.
 *   - An index or a searcher is yours until you close it.
 *   - A `const` pointer that you are given points into the index, and is good until the index is closed.
 *
 * Errors
 *   - A call that opens something returns null if it fails, and sets `*error` to a message. If it succeeds, it
 *     sets `*error` to null. `error` itself may be null.
 *   - A typed call returns a changeling_status. Use what it wrote only after CHANGELING_OK.
 *   - Any other null pointer, or text that is not UTF-8, is an error and does no harm. No call unwinds.
 *
 * Threads may share an index. Each needs a searcher of its own. No thread of the library's outlives a call.
 */

#ifndef CHANGELING_H
#define CHANGELING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/**
 * What came of a typed call.
 */
typedef enum changeling_status {
  /**
   * The answer was written.
   */
  CHANGELING_OK = 0,
  /**
   * A definite "no": the word is not listed, or no ladder joins the two.
   */
  CHANGELING_NO = 1,
  /**
   * The answer does not fit in the buffer.
   */
  CHANGELING_NO_ROOM = 2,
  /**
   * A pointer is null, text is not UTF-8 or is far too long, or a number is no word's.
   */
  CHANGELING_BAD_ARGUMENT = 3,
  /**
   * The index is damaged.
   */
  CHANGELING_BAD_INDEX = 4,
  /**
   * The search reached its time limit, which is not a "no".
   */
  CHANGELING_OUT_OF_TIME = 5,
  /**
   * The library has a bug.
   */
  CHANGELING_INTERNAL_ERROR = 6,
} changeling_status;

/**
 * Each vocabulary holds those before it.
 */
typedef enum changeling_vocabulary {
  CHANGELING_BASIC = 0,
  CHANGELING_COMMON = 1,
  CHANGELING_STANDARD = 2,
  CHANGELING_ALL = 3,
} changeling_vocabulary;

/**
 * A word list with every move between its words. Any number of threads may use one at once.
 */
typedef struct changeling_index changeling_index;

/**
 * A set of options, and the working memory of a search. One thread may use it at a time.
 */
typedef struct changeling_searcher changeling_searcher;

/**
 * A word's number in one index: from 0 to one less than its count of words.
 */
typedef uint32_t changeling_word;

/**
 * What a game needs to know before it shows a word.
 */
typedef struct changeling_facts {
  /**
   * Its letters, which may be fewer than its bytes.
   */
  uint32_t letters;
  /**
   * A small number, from 1, that is higher for a more obscure word.
   */
  uint32_t rarity;
  /**
   * The narrowest vocabulary that holds it.
   */
  enum changeling_vocabulary vocabulary;
  /**
   * Whether it is flagged as a slur or an obscenity.
   */
  bool offensive;
} changeling_facts;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Frees text that the library returned. Null is allowed.
 */
void changeling_free(char *text);

/**
 * Reads a file that `changeling build-index` wrote into memory. The file may then change or be deleted.
 */
struct changeling_index *changeling_open(const char *path, char **error);

/**
 * Maps such a file, in constant time. While it is open, the file may be replaced by a rename, but must not be
 * overwritten in place: that can kill the process with SIGBUS.
 */
struct changeling_index *changeling_map(const char *path, char **error);

/**
 * Opens the bytes of such a file. They stay yours, and must stay as they are until the index and its searchers
 * are closed. They are used in place if they start at a multiple of four, and copied once if not.
 */
struct changeling_index *changeling_open_memory(const void *bytes, size_t size, char **error);

/**
 * Built-in English under a rule, such as "edit1". A null rule is "change1".
 *
 * It is built on first use, and kept in the user's cache folder if that can be written.
 */
struct changeling_index *changeling_english(const char *rule, char **error);

/**
 * Closes an index, which no other thread may still be using. Null is allowed.
 */
void changeling_close(struct changeling_index *index);

/**
 * Answers a request such as {"ask":"query","from":"lead","to":"gold"}.
 *
 * "ask" names a command, and the other keys are its options. The reply is what that command's HTTP route gives:
 * JSON, unless a "format" was asked for. A "no" or an error is an object with "reason" and "message".
 * The reply is never null. Give it to changeling_free.
 */
char *changeling_ask(const struct changeling_index *index, const char *request);

/**
 * Writes the number of words.
 */
enum changeling_status changeling_word_count(const struct changeling_index *index, size_t *count);

/**
 * Looks up a word, in any letter case. CHANGELING_NO if it is not listed.
 */
enum changeling_status changeling_find(const struct changeling_index *index, const char *text, changeling_word *word);

/**
 * Points at a word's `size` bytes, inside the index. No zero byte follows them, so print them with "%.*s".
 */
enum changeling_status changeling_text(const struct changeling_index *index,
                                       changeling_word word,
                                       const char **text,
                                       size_t *size);

/**
 * Writes what the index knows of a word.
 */
enum changeling_status changeling_describe(const struct changeling_index *index,
                                           changeling_word word,
                                           struct changeling_facts *facts);

/**
 * Points at a word's `count` neighbours, inside the index: every word one move away, rare and offensive ones too.
 *
 * The first call checks the whole index, and later ones take constant time.
 */
enum changeling_status changeling_neighbors(const struct changeling_index *index,
                                            changeling_word word,
                                            const changeling_word **neighbors,
                                            size_t *count);

/**
 * Makes a searcher. `options` is null, or those of "query" that choose words and the ladder, as in
 * {"vocabulary":"common"}. The searcher keeps what it needs of the index, so either may be closed first.
 */
struct changeling_searcher *changeling_searcher_open(const struct changeling_index *index,
                                                     const char *options,
                                                     char **error);

/**
 * Writes the best ladder to `words`, ends included, and its number of words to `count`.
 *
 * CHANGELING_NO if there is none; changeling_ask can say why. CHANGELING_NO_ROOM if it has more than `capacity`
 * words, and then only `count` is written. With a `capacity` of 0, `words` may be null.
 */
enum changeling_status changeling_ladder(struct changeling_searcher *searcher,
                                         changeling_word from,
                                         changeling_word to,
                                         changeling_word *words,
                                         size_t capacity,
                                         size_t *count);

/**
 * Closes a searcher. Null is allowed.
 */
void changeling_searcher_close(struct changeling_searcher *searcher);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CHANGELING_H */
