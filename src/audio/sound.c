#include "audio/sound.h"

static const char *const KEYWORDS[KIND_COUNT] = {
    [KIND_INSTRUMENT] = "instrument", [KIND_PATTERN] = "pattern", [KIND_SECTION] = "section",
    [KIND_EFFECT] = "effect",         [KIND_MUSIC] = "music",
};

const char *definition_keyword(DefinitionKind kind) {
    return KEYWORDS[kind];
}

const Definition *definition_find(const Score *score, DefinitionKind kind, Text name) {
    for (const Definition *each = score->newest; each; each = each->older) {
        if (each->kind == kind && text_is(name, each->name))
            return each;
    }
    return NULL;
}
