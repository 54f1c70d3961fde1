/* Every call, on good input and on bad.   usage: calls INDEX, for an index of cat cot cog dog elf café cafe */
#include <changeling.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))

enum { WORDS = 7, THREADS = 4, ROUNDS = 50 };

static const char NOT_UTF8[] = "caf\xe9";
static const char CAT_TO_DOG[] = "{\"ask\":\"query\",\"from\":\"cat\",\"to\":\"dog\"}";

static void fail(int line, const char *condition) {
    fprintf(stderr, "calls.c:%d: not so: %s\n", line, condition);
    exit(1);
}

/* Whether the library's text holds `part`. It frees the text. */
static bool says(char *text, const char *part) {
    bool found = text && strstr(text, part);
    if (!found) fprintf(stderr, "got: %s\n", text ? text : "null");
    changeling_free(text);
    return found;
}

static changeling_word find(const changeling_index *index, const char *text) {
    changeling_word word;
    CHECK(changeling_find(index, text, &word) == CHANGELING_OK);
    return word;
}

static void test_words(const changeling_index *index) {
    size_t count, size;
    const char *text;
    const changeling_word *neighbors;
    changeling_word word;
    changeling_facts facts;
    CHECK(changeling_word_count(index, &count) == CHANGELING_OK && count == WORDS);
    CHECK(changeling_find(index, "cut", &word) == CHANGELING_NO);
    word = find(index, "CAFÉ");
    CHECK(changeling_text(index, word, &text, &size) == CHANGELING_OK && size == 5 && !memcmp(text, "café", 5));
    CHECK(changeling_describe(index, word, &facts) == CHANGELING_OK && facts.letters == 4 && !facts.offensive);
    CHECK(changeling_neighbors(index, word, &neighbors, &count) == CHANGELING_OK);
    CHECK(count == 1 && neighbors[0] == find(index, "cafe"));
    CHECK(changeling_neighbors(index, find(index, "elf"), &neighbors, &count) == CHANGELING_OK && count == 0);
}

static void test_ladders(const changeling_index *index) {
    changeling_searcher *searcher = changeling_searcher_open(index, NULL, NULL);
    changeling_word cat = find(index, "cat"), dog = find(index, "dog"), words[4] = {WORDS};
    size_t count;
    CHECK(changeling_ladder(searcher, cat, dog, NULL, 0, &count) == CHANGELING_NO_ROOM && count == 4);
    CHECK(changeling_ladder(searcher, cat, dog, words, 3, &count) == CHANGELING_NO_ROOM && words[0] == WORDS);
    CHECK(changeling_ladder(searcher, cat, dog, words, 4, &count) == CHANGELING_OK && count == 4);
    CHECK(words[0] == cat && words[1] == find(index, "cot") && words[2] == find(index, "cog") && words[3] == dog);
    CHECK(changeling_ladder(searcher, cat, cat, words, 4, &count) == CHANGELING_OK && count == 1);
    CHECK(changeling_ladder(searcher, cat, find(index, "elf"), words, 4, &count) == CHANGELING_NO);
    changeling_searcher_close(searcher);

    searcher = changeling_searcher_open(index, "{\"avoid\":[\"cog\"]}", NULL);
    CHECK(changeling_ladder(searcher, cat, dog, words, 4, &count) == CHANGELING_NO);
    changeling_searcher_close(searcher);
}

static void test_requests(const changeling_index *index) {
    CHECK(says(changeling_ask(index, CAT_TO_DOG), "\"ladder\":[\"cat\",\"cot\",\"cog\",\"dog\"]"));
    CHECK(says(changeling_ask(index, "{\"ask\":\"query\",\"from\":\"cat\",\"to\":\"cafe\"}"), "\\\"rule\\\": \\\"edit1"));
    CHECK(says(changeling_ask(index, "{\"ask\":\"stats\"}"), "\"edges\":4"));
    CHECK(says(changeling_ask(index, "{\"ask\":\"stats\",\"rule\":\"edit1\"}"), "only the rule change1"));
    CHECK(says(changeling_ask(index, "{\"ask\":\"stats\",\"colour\":1}"), "no option"));
    CHECK(says(changeling_ask(index, "{\"ask\":\"dance\"}"), "no request"));
    CHECK(says(changeling_ask(index, "{\"ask\":7}"), "must be a string"));
    CHECK(says(changeling_ask(index, "{}"), "names the request"));
    CHECK(says(changeling_ask(index, "[\"query\"]"), "must be a JSON object"));
    CHECK(says(changeling_ask(index, ""), "must be a JSON object"));
}

static void test_bad_arguments(const changeling_index *index) {
    char *error;
    CHECK(!changeling_open(NULL, &error) && says(error, "null pointer"));
    CHECK(!changeling_open(NOT_UTF8, &error) && says(error, "not UTF-8"));
    CHECK(!changeling_open("no-such.idx", &error) && says(error, "no-such.idx"));
    CHECK(!changeling_open("no-such.idx", NULL));
    CHECK(!changeling_open_memory(NULL, 0, &error) && says(error, "null pointer"));
    CHECK(!changeling_open_memory("cat", (size_t)-1, &error) && says(error, "not the size"));
    CHECK(!changeling_english("edit9", &error) && says(error, "edit9"));
    CHECK(!changeling_searcher_open(NULL, NULL, &error) && says(error, "null pointer"));
    CHECK(!changeling_searcher_open(index, "{\"all\":true}", &error) && says(error, "changeling_ask"));
    CHECK(says(changeling_ask(NULL, CAT_TO_DOG), "\"reason\":\"bad-option\""));
    CHECK(says(changeling_ask(index, NULL), "null pointer"));
    CHECK(says(changeling_ask(index, NOT_UTF8), "not UTF-8"));

    changeling_searcher *searcher = changeling_searcher_open(index, NULL, &error);
    CHECK(searcher && !error);
    size_t size;
    const char *text;
    const changeling_word *neighbors;
    changeling_word word;
    changeling_facts facts;
    const changeling_status refused[] = {
        changeling_word_count(NULL, &size),
        changeling_word_count(index, NULL),
        changeling_find(index, NULL, &word),
        changeling_find(index, NOT_UTF8, &word),
        changeling_find(index, "cat", NULL),
        changeling_text(index, WORDS, &text, &size),
        changeling_text(index, 0, NULL, &size),
        changeling_text(index, 0, &text, NULL),
        changeling_describe(index, UINT32_MAX, &facts),
        changeling_describe(index, 0, NULL),
        changeling_neighbors(index, WORDS, &neighbors, &size),
        changeling_neighbors(NULL, 0, &neighbors, &size),
        changeling_ladder(NULL, 0, 0, &word, 1, &size),
        changeling_ladder(searcher, 0, WORDS, &word, 1, &size),
        changeling_ladder(searcher, 0, 0, NULL, 1, &size),
        changeling_ladder(searcher, 0, 0, &word, 1, NULL),
    };
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) CHECK(refused[i] == CHANGELING_BAD_ARGUMENT);
    changeling_searcher_close(searcher);
    changeling_searcher_close(NULL);
    changeling_close(NULL);
    changeling_free(NULL);
}

static void test_memory(const char *path) {
    enum { ROOM = 1 << 16 };
    char *error, *bytes = malloc(ROOM + 1);
    FILE *file = fopen(path, "rb");
    CHECK(bytes && file);
    size_t size = fread(bytes, 1, ROOM, file), word_size;
    fclose(file);

    changeling_index *index = changeling_open_memory(bytes, size, NULL);
    const char *text;
    CHECK(changeling_text(index, find(index, "elf"), &text, &word_size) == CHANGELING_OK);
    CHECK(bytes <= text && text < bytes + size);
    size_t elf = (size_t)(text - bytes);
    changeling_close(index);

    /* An archive may hold it at any address. */
    memmove(bytes + 1, bytes, size);
    index = changeling_open_memory(bytes + 1, size, NULL);
    test_ladders(index);
    changeling_close(index);

    CHECK(!changeling_open_memory(bytes + 1, size / 2, &error) && says(error, "short"));
    bytes[1 + elf] ^= 1;
    changeling_word word;
    index = changeling_open_memory(bytes + 1, size, &error);
    CHECK(index ? changeling_find(index, "elf", &word) == CHANGELING_BAD_INDEX : says(error, "damaged"));
    changeling_close(index);
    free(bytes);
}

static void test_a_searcher_outlives_its_index(const char *path) {
    changeling_index *index = changeling_open(path, NULL);
    changeling_searcher *searcher = changeling_searcher_open(index, NULL, NULL);
    changeling_word cat = find(index, "cat"), cot = find(index, "cot"), words[2];
    size_t count;
    changeling_close(index);
    CHECK(changeling_ladder(searcher, cat, cot, words, 2, &count) == CHANGELING_OK && words[1] == cot);
    changeling_searcher_close(searcher);
}

static void *ask_often(void *index) {
    for (int round = 0; round < ROUNDS; round++) {
        test_words(index);
        test_ladders(index);
        CHECK(says(changeling_ask(index, CAT_TO_DOG), "\"steps\":3"));
    }
    return NULL;
}

static void test_a_mapped_index(const char *path) {
    changeling_index *index = changeling_map(path, NULL);
    test_ladders(index);
    /* In a list with no counts, every word is in the narrowest vocabulary. */
    changeling_facts facts;
    CHECK(changeling_describe(index, find(index, "cat"), &facts) == CHANGELING_OK);
    CHECK(facts.vocabulary == CHANGELING_BASIC);
    changeling_close(index);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    changeling_index *index = changeling_open(argv[1], NULL);
    CHECK(index);
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) CHECK(pthread_create(&threads[i], NULL, ask_often, index) == 0);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    test_requests(index);
    test_bad_arguments(index);
    changeling_close(index);
    test_memory(argv[1]);
    test_a_mapped_index(argv[1]);
    test_a_searcher_outlives_its_index(argv[1]);
    return 0;
}
