// The story's steps, the places in town that they open, and a hero's way about the town.

#include "games/dungeon/rules/step.h"

#include "base/text.h"

const char *const SPOT_NAMES[SPOT_COUNT] = {"castle",   "site",   "blacksmith", "temple",
                                            "training", "tavern", "sewer",      "crypt"};
const char *const OBJECTIVE_NAMES[OBJECTIVE_COUNT] = {
    "see_duke", "find_entrance", "explore", "find_exit", "report", "open_door", "descend"};

enum { TAVERN_LEVEL = 5 };

void story_open_spot(const Step *step, Spot spot) {
    if (is_open(&step->game->progress, spot) || step->content->outside)
        return;
    step->game->progress.open |= 1 << spot;
    announce(step, (Event){EVENT_OPEN, .name = SPOT_NAMES[spot]});
}

void story_complete(const Step *step, StoryStep done) {
    static const int OPENED[STORY_STEP_COUNT] = {
        [STORY_DUKE_QUEST] = 1 << SPOT_SITE,
        [STORY_SCROLL_GIVEN] = 1 << SPOT_BLACKSMITH | 1 << SPOT_TEMPLE,
        [STORY_SEWER_OPENED] = 1 << SPOT_SEWER,
        [STORY_CRYPT_OPENED] = 1 << SPOT_CRYPT,
    };
    Progress *progress = &step->game->progress;
    if (has_happened(progress, done))
        return;
    progress->story |= 1 << done;
    announce(step, (Event){EVENT_STORY, .name = STORY_NAMES[done]});
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (OPENED[done] >> spot & 1)
            story_open_spot(step, spot);
    }
}

void story_count_deed(const Step *step, Quest quest) {
    QuestLog *log = &step->game->progress.quests[quest];
    if (log->deeds >= step->tuning->quests[quest].count || step->content->outside)
        return;
    log->deeds++;
    QuestStage stage = quest_stage(customer_in(step, step->game->heroes), quest);
    if (stage != QUEST_UNKNOWN)
        announce(step, (Event){EVENT_QUEST, .amount = stage, .name = QUEST_NAMES[quest]});
}

// Until the temple is open, the Duke's surgeon does its work.
void story_welcome(const Step *step, Hero *hero) {
    int health = hero->health;
    hero_refresh(step, hero);
    if (is_open(&step->game->progress, SPOT_TEMPLE))
        hero->health = min_int(health, hero->health);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (is_with(&hero->followers[role]))
            hero->followers[role].health = follower_prowess(hero, step->tuning, role).health;
    }
    if (hero->level > 1)
        story_open_spot(step, SPOT_TRAINING);
    if (hero->level >= TAVERN_LEVEL)
        story_open_spot(step, SPOT_TAVERN);
}

// The name is spelt out during the introduction.
static void add_letter(Hero *hero, int byte) {
    size_t length = text_of(hero->name).length;
    if (hero->talk == TALK_INTRODUCTION && byte <= UINT8_MAX && is_printable((char)byte) &&
        length + 1 < sizeof hero->name)
        hero->name[length] = (char)byte;
}

// A quick friend may be below already, among monsters that were made for the earlier difficulty.
static void choose_difficulty(const Step *step, const Hero *hero, int choice) {
    Dungeon *game = step->game;
    if (!chooses_difficulty(hero) || choice <= 0 || choice > DIFFICULTY_COUNT)
        return;
    float scale = step->tuning->difficulties[choice - 1].health /
                  step->tuning->difficulties[game->progress.difficulty].health;
    game->progress.difficulty = (Difficulty)(choice - 1);
    for (Floor *floor = game->floors; floor < game->floors + game->floor_count; floor++) {
        for (Monster *each = floor->monsters; each < floor->monsters + floor->monster_count;
             each++) {
            each->full_health = max_int(points_of((float)each->full_health * scale), 1);
            if (each->health > 0)
                each->health = max_int(points_of((float)each->health * scale), 1);
        }
    }
}

static void talk_on(Hero *hero) {
    hero->talk = TALK_NONE;
    for (Talk talk = TALK_COUNT - 1; talk > TALK_NONE; talk--)
        hero->talk = hero->talks_due >> talk & 1 ? talk : hero->talk;
    hero->talks_due &= ~(1 << hero->talk);
}

static void visit(const Step *step, Hero *hero, Spot spot) {
    const Map *entrance = map_behind(step->content, spot);
    hero->talks_due = hero->shop = 0;
    if (spot == SPOT_CASTLE)
        castle_visit(step, hero);
    else if (entrance)
        hero_enter_floor(step, hero, entrance, spot == SPOT_SITE ? THING_START : THING_GATEWAY);
    else if (spot <= SPOT_TAVERN)
        hero->shop = (int)spot;
    if (spot == SPOT_BLACKSMITH)
        shops_restock(step, hero);
    talk_on(hero);
}

void story_in_town(const Step *step, Hero *hero, const Command *command) {
    add_letter(hero, command->actions[ACTION_LETTER]);
    choose_difficulty(step, hero, command->actions[ACTION_DIFFICULTY]);
    shops_deal(step, hero, command);
    if (command->actions[ACTION_TALK] > 0) {
        hero->shop = 0;
        talk_on(hero);
    }
    int spot = command->actions[ACTION_VISIT] - 1;
    if (hero->place == TOWN && spot >= 0 && spot < SPOT_COUNT &&
        is_open(&step->game->progress, (Spot)spot))
        visit(step, hero, (Spot)spot);
}
