// When the bot goes up to the town, and what it does there.

#include "games/dungeon/bot/bot.h"

#include "base/text.h"

enum {
    READING_TICKS = 30,
    KILLS_A_TRIP = 10,
    LADEN = PACK_SIZE - 3,
    HEALING_WANTED = 7,
    MANA_WANTED = 5,
    SCROLLS_WANTED = 2,
};

static const float LEAST_GAIN = 1.04f; // that is worth paying for

bool wants_to_shop(const DungeonBot *bot, Customer customer) {
    const Progress *progress = customer.progress;
    if (!customer.tuning->bot.shops || !has_happened(progress, STORY_SILVER_DOOR_OPENED) ||
        progress->kills < bot->shopped_at_kills + KILLS_A_TRIP)
        return false;
    return progress->deepest > max_int(bot->shopped_at_depth, 2) ||
           customer.hero->pack[LADEN].kind != NO_ITEM || count_potions(customer, STAT_HEALTH) == 0;
}

// Each of these returns the number to choose, or 0 once it is done there.

static int next_to_sell(Customer customer, SkillLine line) {
    for (int i = 0; i < PACK_SIZE; i++) {
        float gain = gain_from(customer, line, customer.hero->pack[i]);
        if (gain > 0 && gain <= 1)
            return i + 1;
    }
    return 0;
}

// Its own line from the far end, and then whatever else it can.
static int next_to_train(Customer customer, SkillLine line) {
    int best = 0;
    for (int i = 0; i < SKILLS_A_LINE; i++) {
        Skill skill = (Skill)((int)line * SKILLS_A_LINE + i);
        if (!offer_of_skill(customer, skill).refusal &&
            (best == 0 || rank_in(customer.hero, skill) == 0))
            best = (int)skill + 1;
    }
    bool has_mastered =
        rank_in(customer.hero, (Skill)((int)(line + 1) * SKILLS_A_LINE - 1)) == HIGHEST_RANK;
    for (Skill skill = 0; skill < SKILL_COUNT && best == 0 && has_mastered; skill++)
        best = offer_of_skill(customer, skill).refusal ? 0 : (int)skill + 1;
    return best;
}

// The strongest that it can afford.
static int ware_with(Customer customer, Stat stat, int wanted) {
    int best = 0;
    for (int i = 0; i < MAX_WARES && count_potions(customer, stat) < wanted; i++) {
        Offer offer = offer_of_ware(customer, i);
        best = !offer.refusal && item_stat(&customer.content->items, offer.item, stat) > 0 ? i + 1
                                                                                           : best;
    }
    return best;
}

static int next_potion(Customer customer, SkillLine line) {
    int depth = customer.progress->deepest;
    int ware = ware_with(customer, STAT_HOMEWARD, min_int(depth, SCROLLS_WANTED));
    ware = ware ? ware : ware_with(customer, STAT_HEALTH, min_int(depth + 2, HEALING_WANTED));
    ware = ware || line != LINE_MAGIC ? ware
                                      : ware_with(customer, STAT_MANA, min_int(depth, MANA_WANTED));
    return free_places(customer.hero) > 0 ? ware : 0;
}

// One more for every two floors, beginning with the one that its line most needs.
static int next_to_hire(Customer customer, SkillLine line) {
    static const Role ORDERS[LINE_COUNT][ROLE_COUNT] = {{ROLE_HEALER, ROLE_SELLSWORD, ROLE_GUARD},
                                                        {ROLE_GUARD, ROLE_HEALER, ROLE_SELLSWORD},
                                                        {ROLE_GUARD, ROLE_SELLSWORD, ROLE_HEALER}};
    for (int i = 0; i < min_int((customer.progress->deepest - 1) / 2, ROLE_COUNT); i++) {
        if (!offer_of_follower(customer, ORDERS[line][i]).refusal)
            return (int)ORDERS[line][i] + 1;
    }
    return 0;
}

static int next_to_buy(Customer customer, SkillLine line) {
    int best = 0;
    float most = LEAST_GAIN;
    for (int i = 0; i < STOCK_SIZE && free_places(customer.hero) > 0; i++) {
        Offer offer = offer_of_ware(customer, i);
        float gain = offer.refusal ? 0 : gain_from(customer, line, offer.item);
        best = gain > most ? i + 1 : best;
        most = max_float(most, gain);
    }
    return best;
}

static int next_prayer(Customer customer, SkillLine line) {
    (void)line;
    for (Prayer prayer = 0; prayer < PRAYER_COUNT; prayer++) {
        if (!offer_of_prayer(customer, prayer).refusal)
            return (int)prayer + 1;
    }
    return 0;
}

static const struct {
    Spot shop;
    int action;
    int (*next)(Customer customer, SkillLine line);
} ROUND[] = {
    {SPOT_BLACKSMITH, ACTION_SELL, next_to_sell}, {SPOT_TRAINING, ACTION_TRAIN, next_to_train},
    {SPOT_TEMPLE, ACTION_BUY, next_potion},       {SPOT_TAVERN, ACTION_HIRE, next_to_hire},
    {SPOT_BLACKSMITH, ACTION_BUY, next_to_buy},   {SPOT_TEMPLE, ACTION_PRAY, next_prayer},
};

static Command choose(int action, int number) {
    Command command = {0};
    command.actions[action] = (uint16_t)number;
    return command;
}

static Command next_step(DungeonBot *bot, Customer customer) {
    const Progress *progress = customer.progress;
    SkillLine line = bot_line(bot, customer.tuning);
    Command dressing = {0};
    tend_to_gear(&dressing, customer, line);
    if (customer.hero->talk != TALK_NONE)
        return choose(ACTION_TALK, 1);
    if (dressing.actions[ACTION_EQUIP] > 0)
        return dressing;
    if (has_business_at(customer, SPOT_CASTLE))
        return choose(ACTION_VISIT, 1 + SPOT_CASTLE);
    for (; bot->stop < COUNT_OF(ROUND) && customer.tuning->bot.shops; bot->stop++) {
        if (!is_open(progress, ROUND[bot->stop].shop))
            continue;
        if (customer.hero->shop != (int)ROUND[bot->stop].shop)
            return choose(ACTION_VISIT, 1 + (int)ROUND[bot->stop].shop);
        int number = ROUND[bot->stop].next(customer, line);
        if (number > 0)
            return choose(ROUND[bot->stop].action, number);
    }
    return choose(ACTION_VISIT, 1 + (int)deepest_entrance(progress));
}

Command go_round_town(DungeonBot *bot, Customer customer) {
    static const char NAME[] = "Wren";
    size_t written = text_of(customer.hero->name).length;
    bot->shopped_at_kills = customer.progress->kills;
    bot->shopped_at_depth = customer.progress->deepest;
    if (++bot->waited < READING_TICKS)
        return choose(
            ACTION_LETTER,
            customer.hero->talk == TALK_INTRODUCTION && written < sizeof NAME ? NAME[written] : 0);
    bot->waited = 0;
    return next_step(bot, customer);
}
