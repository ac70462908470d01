#include "run/claims.h"

#include "base/text.h"

static const Field CLAIM_FIELDS[] = {
    FIELD_INT("character", Claim, character, 1, INT32_MAX),
    FIELD_STRING("key", Claim, key),
};
const Record CLAIM_RECORD = RECORD(Claim, CLAIM_FIELDS);

const Claim *claims_find(const Claims *claims, int character) {
    for (const Claim *claim = claims->items; claim < claims->items + claims->count; claim++) {
        if (claim->character == character)
            return claim;
    }
    return NULL;
}

void claims_set(Claims *claims, const Roster *roster, int character, const char *key) {
    Claims kept = {.guest_ticks = claims->guest_ticks};
    for (int i = 0; i < roster->count; i++) {
        const Claim *claim = claims_find(claims, roster->items[i].id);
        if (roster->items[i].id == character) {
            kept.items[kept.count].character = character;
            text_copy(kept.items[kept.count++].key, CLAIM_KEY_CAPACITY, text_of(key));
        } else if (claim) {
            kept.items[kept.count++] = *claim;
        }
    }
    *claims = kept;
}
