/* Prints a ladder in everyday words, and the words that can follow the first.   usage: example FROM TO */
#include <changeling.h>
#include <stdio.h>

enum { MOST_WORDS = 100 };

static void print_word(const changeling_index *english, changeling_word word, const char *after) {
    const char *text;
    size_t size;
    if (changeling_text(english, word, &text, &size) == CHANGELING_OK) printf("%.*s%s", (int)size, text, after);
}

static void print_choices(const changeling_index *english, changeling_word word) {
    const changeling_word *neighbors;
    size_t count;
    if (changeling_neighbors(english, word, &neighbors, &count) != CHANGELING_OK) return;
    for (size_t i = 0; i < count; i++) {
        changeling_facts facts;
        if (changeling_describe(english, neighbors[i], &facts) != CHANGELING_OK) continue;
        if (facts.vocabulary <= CHANGELING_COMMON && !facts.offensive) print_word(english, neighbors[i], " ");
    }
    puts("can come next");
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: example FROM TO\n", stderr);
        return 2;
    }
    char *error;
    changeling_index *english = changeling_english("change1", &error);
    changeling_searcher *searcher = NULL;
    if (english) searcher = changeling_searcher_open(english, "{\"vocabulary\":\"common\"}", &error);
    if (!searcher) {
        fprintf(stderr, "%s\n", error);
        changeling_free(error);
        changeling_close(english);
        return 2;
    }

    changeling_word from, to, ladder[MOST_WORDS];
    size_t count;
    changeling_status status = changeling_find(english, argv[1], &from);
    if (status == CHANGELING_OK) status = changeling_find(english, argv[2], &to);
    if (status == CHANGELING_OK) status = changeling_ladder(searcher, from, to, ladder, MOST_WORDS, &count);
    if (status == CHANGELING_OK) {
        for (size_t i = 0; i < count; i++) print_word(english, ladder[i], i + 1 < count ? " " : "\n");
        print_choices(english, from);
    } else {
        puts("no ladder");
    }

    changeling_searcher_close(searcher);
    changeling_close(english);
    return status == CHANGELING_OK ? 0 : 1;
}
