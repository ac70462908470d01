#include "games/dungeon/view/wording.h"

static const char *variant_of(const Words *words, const char *section, int page,
                              const char *pattern) {
    Phrase number = phrase_of_number(page);
    const char *line = word_if_any(words, section, fill_blank(pattern, number.text).text);
    return line ? line : word_if_any(words, section, number.text);
}

const char *talk_line(const Words *words, const char *section, int page, int sum) {
    return variant_of(words, section, page, sum == 0 ? "{}_none" : sum == 1 ? "{}_one" : "{}");
}

const char *epilogue_line(const Words *words, Customer customer, int page) {
    bool is_freed = quest_stage(customer, QUEST_FOREMAN) >= QUEST_DONE;
    return variant_of(words, "epilogue", page, is_freed ? "{}_freed" : "{}");
}
