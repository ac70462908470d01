// The story's steps, and the town.

#include "games/dungeon/rules/step.h"

#include "base/text.h"

const char *const SPOT_NAMES[SPOT_COUNT] = {"castle",   "site",   "blacksmith", "temple",
                                            "training", "tavern", "sewer",      "crypt"};
const char *const OBJECTIVE_NAMES[OBJECTIVE_COUNT] = {
    "see_duke", "find_entrance", "explore", "find_exit", "report", "open_door", "descend"};

static void open_spot(const Step *step, Spot spot) {
    step->game->progress.open |= 1 << spot;
    announce(step, (Event){EVENT_OPEN, .name = SPOT_NAMES[spot]});
}

void story_complete(const Step *step, StoryStep done) {
    Progress *progress = &step->game->progress;
    if (has_happened(progress, done))
        return;
    progress->story |= 1 << done;
    announce(step, (Event){EVENT_STORY, .name = STORY_NAMES[done]});
    if (done == STORY_DUKE_QUEST)
        open_spot(step, SPOT_SITE);
}

static int hand_over_insignia(const Step *step, Hero *hero) {
    int reward = 0;
    for (int i = hero->quest_count - 1; i >= 0; i--) {
        int bounty = item_kind(&step->content->items, hero->quest[i].kind)->stats[STAT_BOUNTY];
        reward += bounty * hero->quest[i].count;
        if (bounty > 0)
            pack_remove_quest_item(hero, i);
    }
    hero->gold = min_int(hero->gold + reward, MOST_GOLD);
    return reward;
}

// Every hero who comes while the door is shut is given a scroll, so it never depends on one of
// them.
static Talk see_duke(const Step *step, Hero *hero) {
    const Progress *progress = &step->game->progress;
    const ItemKind *scroll = item_kind(&step->content->items, text_tag(text_of("scroll")));
    if (!has_happened(progress, STORY_DUKE_QUEST)) {
        story_complete(step, STORY_DUKE_QUEST);
        return TALK_QUEST;
    }
    if (!has_happened(progress, STORY_SILVER_DOOR_SEEN))
        return TALK_WAITING;
    if (!has_happened(progress, STORY_SILVER_DOOR_OPENED) && !hero_carries(hero, scroll->tag)) {
        pack_add(hero, scroll);
        confide(step, hero, (Event){EVENT_PICKUP, KIND_ITEM, .amount = 1, .name = scroll->name});
        story_complete(step, STORY_SCROLL_GIVEN);
        return TALK_TALE;
    }
    hero->receipt = hand_over_insignia(step, hero);
    return hero->receipt > 0 ? TALK_REWARD : TALK_GO_ON;
}

// The name is spelt out during the introduction.
static void add_letter(Hero *hero, int byte) {
    size_t length = text_of(hero->name).length;
    if (hero->talk == TALK_INTRODUCTION && byte <= UINT8_MAX && is_printable((char)byte) &&
        length + 1 < sizeof hero->name)
        hero->name[length] = (char)byte;
}

void story_in_town(const Step *step, Hero *hero, const Command *command) {
    add_letter(hero, command->actions[ACTION_LETTER]);
    if (command->actions[ACTION_TALK] > 0)
        hero->talk = TALK_NONE;
    int spot = command->actions[ACTION_VISIT] - 1;
    if (spot < 0 || spot >= SPOT_COUNT || !is_open(&step->game->progress, (Spot)spot))
        return;
    hero->talk = spot == SPOT_CASTLE ? see_duke(step, hero) : TALK_NONE;
    if (spot == SPOT_SITE)
        hero_enter_floor(step, hero, step->content->floors);
}
