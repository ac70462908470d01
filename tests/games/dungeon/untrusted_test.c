// Whatever a server sends that passes the client's checks, the view draws and plays without fault.

#include "games/dungeon/view/view.h"
#include "support/arcade.h"
#include "support/scratch.h"

#include "support/test.h"

enum { CHANGES_A_SIGHT = 60, TICKS_APART = 240 };

static Sight sight;
static Events events;

static void observe(const void *owner, int seat, void *observation) {
    (void)owner;
    (void)seat;
    memcpy(observation, &sight, sizeof sight);
}

static Arcade *open_on_our_feed(void) {
    Arcade *arcade = arcade_open((ArcadeDesc){.game = "dungeon", .width = 320, .height = 200});
    play_start_run(&arcade->app.play);
    Stage *stage = &arcade->app.play.stage;
    feed_observe(stage->feed, &sight);
    stage->feed.events = &events;
    stage->feed.observe = observe;
    return arcade;
}

static Session start_party(void) {
    Session session = session_create(
        scratch_arena(), (SessionDesc){&DUNGEON_RULES, .bots = true, .guests = MAX_SEATS - 1});
    session_start(&session, 1, tuning_built_in(scratch_arena(), &DUNGEON_RULES).values);
    return session;
}

static void play_on(Session *session, int ticks) {
    for (int i = 0; i < ticks && !session_is_over(session); i++)
        session_tick(session, (Command){0});
    feed_observe(session_feed(session, 0), &sight);
}

// As often at an end of the range, or near to what it was, as anywhere in it.
static double odd_number(Rng *rng, double least, double most, double was) {
    const double choices[] = {least, most, least + (most - least) * (double)rng_between(rng, 0, 1),
                              fmax(least, fmin(was + rng_int(rng, -3, 3), most))};
    return choices[rng_int(rng, 0, COUNT_OF(choices) - 1)];
}

static void change_a_field(Rng *rng, const Record *record, char *value) {
    const Field *field = &record->fields[rng_int(rng, 0, record->count - 1)];
    char *member = value + field->offset;
    if (field->type == FIELD_TYPE_LIST) {
        int count;
        memcpy(&count, value + field->count_offset, sizeof count);
        if (count > 0 && rng_chance(rng, 0.9f)) {
            change_a_field(rng, field->item,
                           member + field->item->size * (size_t)rng_int(rng, 0, count - 1));
            return;
        }
        count = (int)odd_number(rng, 0, field->most, count);
        memcpy(value + field->count_offset, &count, sizeof count);
    } else if (field->type == FIELD_TYPE_STRING) {
        memset(member, rng_chance(rng, 0.5f) ? 'W' : '\0', (size_t)field->most);
    } else if (field->type == FIELD_TYPE_BITS) {
        memset(member, rng_int(rng, 0, UINT8_MAX), sizeof(uint64_t));
    } else {
        field_set(field, value,
                  odd_number(rng, field->least, field->most, field_get(field, value)));
    }
}

static const Record *record_of(const char *list) {
    const Field *field = DUNGEON_RULES.observation->fields;
    while (strcmp(field->name, list) != 0)
        field++;
    return field->item;
}

// Returns whether the client would have let the change through.
static bool try_a_change(Rng *rng, Given given) {
    static Sight changed;
    changed = sight;
    int part = rng_int(rng, 0, 3);
    if (part == 0)
        change_a_field(rng, DUNGEON_RULES.observation, (char *)&changed);
    else if (part == 1)
        change_a_field(rng, record_of("floors"), (char *)changed.floors);
    else
        change_a_field(rng, record_of("heroes"), (char *)&changed.heroes[part - 2]);
    if (!fields_check(DUNGEON_RULES.observation, &changed, &(Error){0}) ||
        !DUNGEON_RULES.company->is_sound(&changed, given))
        return false;
    sight = changed;
    return true;
}

static float odd_coordinate(Rng *rng, float usual) {
    return (float)odd_number(rng, -1e5, 1e5, (double)usual);
}

static Event odd_event(Rng *rng, EventType type, int kind) {
    static const char *const LABELS[] = {
        NULL,   "nothing",  ".",        "tell.",   "tell.locked_door", "tell.revived",
        "mace", "homeward", "tavern",   "cellars", "slimes",           "silver_door_opened",
        "%s{}", "sharp",    "tell.none"};
    const Hero *hero = &sight.heroes[rng_int(rng, 0, sight.hero_count - 1)];
    Event event = {type, kind, rng_int(rng, 0, KIND_COUNT - 1), .id = hero->id};
    if (rng_chance(rng, 0.5f))
        event.id = (int)odd_number(rng, 0, INT32_MAX, hero->id);
    event.amount = odd_number(rng, -2e9, 2e9, 0);
    event.position.x = odd_coordinate(rng, hero->body.position.x);
    event.position.y = odd_coordinate(rng, hero->body.position.y);
    event.height = odd_coordinate(rng, hero->body.z);
    if (rng_chance(rng, 0.5f))
        event.position = hero->body.position;
    event.line = LABELS[rng_int(rng, 0, COUNT_OF(LABELS) - 1)];
    event.name = LABELS[rng_int(rng, 0, COUNT_OF(LABELS) - 1)];
    return event;
}

static void show(Arcade *arcade, Panel panel) {
    Stage *stage = &arcade->app.play.stage;
    int drawn = arcade->frames_drawn;
    stage_tick(stage);
    events.count = 0;
    ((DungeonView *)stage->view)->panel = panel;
    arcade_frame(arcade, 1.0 / 60);
    assert_int_equal(arcade->frames_drawn, drawn + 1);
}

TEST(every_type_of_event_may_be_of_every_kind_in_town_in_a_shop_and_below) {
    Arcade *arcade = open_on_our_feed();
    Session session = start_party();
    Rng rng = rng_seeded(1, RNG_BOT);
    for (int round = 0; round < sweep(3, 30); round++) {
        sight.heroes->talk = TALK_NONE;
        sight.heroes->shop = round == 1 ? SPOT_BLACKSMITH : 0;
        while (round > 1 && (sight.floor_count == 0 || sight.hero_count == 1))
            play_on(&session, TICKS_APART);
        for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
            for (int i = 0; i < 4 * KIND_COUNT; i++)
                events_add(&events, odd_event(&rng, type, i % KIND_COUNT));
            show(arcade, PANEL_NONE);
        }
    }
    arcade_close(arcade);
}

// No event tells of the changes of place.
TEST(any_sound_sight_may_follow_any_other) {
    Arcade *arcade = open_on_our_feed();
    Session session = start_party();
    Given given = runner_facts(session.runner)->given;
    Rng rng = rng_seeded(1, RNG_BOT);
    int rounds = sweep(80, 1500);
    int passed = 0;
    for (int round = 0; round < rounds; round++) {
        play_on(&session, TICKS_APART);
        for (int i = 0; i < CHANGES_A_SIGHT; i++)
            passed += try_a_change(&rng, given);
        for (int i = 0; i < 20; i++) {
            EventType type = (EventType)rng_int(&rng, 0, EVENT_TYPE_COUNT - 1);
            events_add(&events, odd_event(&rng, type, rng_int(&rng, 0, KIND_COUNT - 1)));
        }
        Panel panel = (Panel)rng_int(&rng, PANEL_PACK, PANEL_PARTY);
        show(arcade, PANEL_NONE);
        show(arcade, panel == PANEL_MAP && sight.floor_count == 0 ? PANEL_NONE : panel);
    }
    assert_in_range(passed, rounds * CHANGES_A_SIGHT / 2, rounds * CHANGES_A_SIGHT - 1);
    arcade_close(arcade);
}

RUN_TESTS(CASE(every_type_of_event_may_be_of_every_kind_in_town_in_a_shop_and_below),
          CASE(any_sound_sight_may_follow_any_other))
