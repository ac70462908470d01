// A visit to the Duke. All of it is settled at once, and then he tells of it.

#include "games/dungeon/rules/step.h"

static void say(Hero *hero, Talk talk) {
    hero->talks_due |= 1 << talk;
}

static void hand_over_insignia(const Step *step, Hero *hero) {
    hero->receipt = hero->handed_count = 0;
    for (int i = hero->quest_count - 1; i >= 0; i--) {
        Item item = hero->quest[i];
        const ItemKind *kind = item_kind(&step->content->items, item.kind);
        int bounty = kind->stats[STAT_BOUNTY] * item.count;
        if (bounty == 0)
            continue;
        hero->handed[hero->handed_count++] = item;
        hero->receipt += bounty;
        pack_remove_quest_item(hero, i);
        confide(step, hero, (Event){EVENT_DEAL, KIND_ITEM, .amount = bounty, .name = kind->name});
    }
    earn(&hero->gold, hero->receipt);
    if (hero->receipt > 0)
        say(hero, TALK_REWARD);
}

static void pay_for(const Step *step, Hero *hero, Quest quest) {
    int heirloom = item_named(&step->content->items, "heirloom")->tag;
    for (int i = hero->quest_count - 1; i >= 0 && quest == QUEST_HEIRLOOM; i--) {
        if (hero->quest[i].kind == heirloom)
            pack_remove_quest_item(hero, i);
    }
    step->game->progress.quests[quest].is_paid = true;
    earn(&hero->gold, step->tuning->quests[quest].gold);
    hero_gain_exp(step, hero, step->tuning->quests[quest].exp);
    say(hero, TALK_THANKS + quest);
}

static void settle_quests(const Step *step, Hero *hero) {
    Customer customer = customer_in(step, hero);
    for (Quest quest = 0; quest < QUEST_COUNT; quest++) {
        if (quest_stage(customer, quest) == QUEST_DONE) {
            pay_for(step, hero, quest);
        } else if (quest_is_due(customer, quest)) {
            step->game->progress.quests[quest].is_given = true;
            say(hero, TALK_REQUEST + quest);
        } else {
            continue;
        }
        announce(step, (Event){EVENT_QUEST, .amount = quest_stage(customer, quest),
                               .name = QUEST_NAMES[quest]});
    }
}

// Every hero who comes while the door is shut is given a scroll, so it never depends on one of
// them.
void castle_visit(const Step *step, Hero *hero) {
    const Progress *progress = &step->game->progress;
    const ItemKind *scroll = item_named(&step->content->items, "scroll");
    if (!has_happened(progress, STORY_SILVER_DOOR_SEEN)) {
        say(hero, has_happened(progress, STORY_DUKE_QUEST) ? TALK_WAITING : TALK_QUEST);
        story_complete(step, STORY_DUKE_QUEST);
        return;
    }
    if (!has_happened(progress, STORY_SILVER_DOOR_OPENED) && !hero_carries(hero, scroll->tag)) {
        pack_add(&step->content->items, hero, one_item(scroll->tag));
        confide(step, hero, (Event){EVENT_PICKUP, KIND_ITEM, .amount = 1, .name = scroll->name});
        story_complete(step, STORY_SCROLL_GIVEN);
        say(hero, TALK_TALE);
    }
    hand_over_insignia(step, hero);
    settle_quests(step, hero);
    if (hero->talks_due == 0)
        say(hero, TALK_GO_ON);
}
