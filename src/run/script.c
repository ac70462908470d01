#include "run/script.h"

#include "base/text.h"

#include <string.h>

enum { SLOT_COUNT = MAX_SEATS * MAX_ACTIONS };

typedef struct {
    int first, last;
    int slot; // seat and action together
    uint16_t strength;
} Hold;

// Gives up its least key first.
typedef struct {
    uint64_t *keys;
    int count;
} Heap;

// Heaps keep a tick cheap however many lines there are, in whatever order, however they overlap.
struct Script {
    const Rules *rules;
    Hold *holds;
    int count;
    int count_by_slot[SLOT_COUNT];
    Heap waiting;           // by first tick
    Heap begun[SLOT_COUNT]; // latest line first
};

static void heap_push(Heap *heap, uint64_t key) {
    int at = heap->count++;
    for (; at > 0 && heap->keys[(at - 1) / 2] > key; at = (at - 1) / 2)
        heap->keys[at] = heap->keys[(at - 1) / 2];
    heap->keys[at] = key;
}

static void heap_pop(Heap *heap) {
    uint64_t key = heap->keys[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; child = 2 * at + 1) {
        if (child + 1 < heap->count && heap->keys[child + 1] < heap->keys[child])
            child++;
        if (key <= heap->keys[child])
            break;
        heap->keys[at] = heap->keys[child];
        at = child;
    }
    heap->keys[at] = key;
}

static uint64_t key_of(int order, int hold) {
    return (uint64_t)order << 32 | (uint32_t)hold;
}

static const Hold *top_hold(const Script *script, const Heap *heap) {
    return heap->count > 0 ? &script->holds[(uint32_t)heap->keys[0]] : NULL;
}

static bool read_whole(Text text, const char *name, int most, Place place, int *whole,
                       Error *error) {
    double number;
    if (!text_to_number(text, (NumberRule){name, 1, most, true}, place, &number, error))
        return false;
    *whole = (int)number;
    return true;
}

static bool read_span(Text *line, Place place, Hold *hold, Error *error) {
    Text first;
    Text rest;
    if (!text_split(*line, '-', &first, &rest))
        return fail_at(error, place,
                       "cannot read '%.*s'; expected FIRST-LAST ACTION, such as '1-600 fire'",
                       TEXT_QUOTE(*line));
    Text last = text_next_word(&rest);
    if (!read_whole(first, "the first tick", INT32_MAX, place, &hold->first, error) ||
        !read_whole(last, "the last tick", INT32_MAX, place, &hold->last, error))
        return false;
    if (hold->last < hold->first)
        return fail_at(error, place, "the ticks run backwards; write %d-%d", hold->last,
                       hold->first);
    *line = rest;
    return true;
}

static bool read_action(Text name, const Rules *rules, Place place, int *action, Error *error) {
    for (*action = 0; *action < rules->action_count; ++*action) {
        if (text_is(name, rules->action_names[*action]))
            return true;
    }
    Error known = {""};
    for (int i = 0; i < rules->action_count; i++)
        error_set(&known, "%s%s%s", known.message, i > 0 ? ", " : "", rules->action_names[i]);
    return fail_at(error, place, "unknown action '%.*s'; %s has %s", TEXT_QUOTE(name), rules->name,
                   known.message);
}

static bool read_hold(Text line, const Rules *rules, Place place, Hold *hold, Error *error) {
    int action;
    if (!read_span(&line, place, hold, error) ||
        !read_action(text_next_word(&line), rules, place, &action, error))
        return false;

    int seat = 1;
    Text seat_text;
    bool has_seat = text_split(line, '=', &line, &seat_text);
    Text next = text_next_word(&line);
    bool is_choice = action >= rules->action_count - rules->choice_count;
    NumberRule rule = {"the value", 0, is_choice ? ACTION_FULL : 1, is_choice};
    double value = 1;
    if (next.length > 0 && !(has_seat && text_trim(line).length == 0)) {
        if (!text_to_number(next, rule, place, &value, error))
            return false;
        next = text_next_word(&line);
    }
    if (!text_is(next, has_seat ? "seat" : "") || text_trim(line).length > 0)
        return fail_at(error, place, "unexpected '%.*s'; only VALUE and seat=N follow the action",
                       TEXT_QUOTE(next));
    if (has_seat && !read_whole(seat_text, "the seat", rules->seat_count, place, &seat, error))
        return false;

    hold->slot = (seat - 1) * MAX_ACTIONS + action;
    hold->strength = (uint16_t)round_to_int((float)(is_choice ? value : value * ACTION_FULL));
    return true;
}

Script *script_read(Arena *arena, const Rules *rules, Bytes file, const char *source,
                    Error *error) {
    Lines lines;
    if (!lines_open(&lines, file, source, error))
        return NULL;
    Script *script = ARENA_NEW(arena, Script);
    script->rules = rules;
    script->holds = ARENA_ARRAY(arena, Hold, file.size / strlen("1-1 a") + 1);

    for (Text line; lines_next(&lines, &line); script->count++) {
        Hold *hold = &script->holds[script->count];
        if (!read_hold(line, rules, lines.place, hold, error))
            return NULL;
        script->count_by_slot[hold->slot]++;
    }
    script->waiting.keys = ARENA_ARRAY(arena, uint64_t, script->count);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        script->begun[slot].keys = ARENA_ARRAY(arena, uint64_t, script->count_by_slot[slot]);
    script_rewind(script);
    return script;
}

bool script_has_seat(const Script *script, int seat) {
    int lines = 0;
    for (int action = 0; action < MAX_ACTIONS; action++)
        lines += script->count_by_slot[seat * MAX_ACTIONS + action];
    return lines > 0;
}

void script_rewind(Script *script) {
    script->waiting.count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        script->begun[slot].count = 0;
    for (int i = 0; i < script->count; i++)
        heap_push(&script->waiting, key_of(script->holds[i].first, i));
}

void script_commands(Script *script, int tick, Command *commands) {
    const Hold *hold;
    while ((hold = top_hold(script, &script->waiting)) && hold->first <= tick) {
        int index = (int)(hold - script->holds);
        heap_push(&script->begun[hold->slot], key_of(script->count - index, index));
        heap_pop(&script->waiting);
    }
    for (int seat = 0; seat < script->rules->seat_count; seat++) {
        for (int action = 0; action < script->rules->action_count; action++) {
            Heap *begun = &script->begun[seat * MAX_ACTIONS + action];
            while ((hold = top_hold(script, begun)) && hold->last < tick)
                heap_pop(begun);
            commands[seat].actions[action] = hold ? hold->strength : 0;
        }
    }
}
