// What the bot thinks of gear, and its potions.

#include "games/dungeon/bot/bot.h"

int free_places(const Hero *hero) {
    int count = 0;
    for (int i = 0; i < PACK_SIZE; i++)
        count += hero->pack[i].kind == NO_ITEM;
    return count;
}

// What it can deal out, times what it can take.
static float might_of(Prowess prowess, SkillLine line) {
    float sword = (float)prowess.sword;
    float bow = (float)prowess.bow;
    float spells = (float)prowess.spell * (prowess.regain + (float)prowess.mana / 30 + 6) / 14;
    const float attacks[LINE_COUNT] = {sword + bow / 8, bow + sword / 8,
                                       spells + sword / 4 + bow / 16};
    return attacks[line] * (float)(100 + prowess.critical + 3 * prowess.leech + prowess.speed) *
           (float)prowess.health / (float)(100 - prowess.armour);
}

float gain_from(Customer customer, SkillLine line, Item item) {
    const Items *items = &customer.content->items;
    const ItemKind *kind = item_kind(items, item.kind);
    if (!kind || kind->slot >= WORN_SLOT_COUNT)
        return 0;
    Hero dressed = *customer.hero;
    dressed.worn[kind->slot] = item;
    return might_of(prowess_of(&dressed, customer.tuning, items), line) /
           might_of(prowess_of(customer.hero, customer.tuning, items), line);
}

// The belt's places, and then the pack's.
static Item potion_at(Customer customer, int place, Stat stat) {
    Item item =
        place < BELT_SIZE ? customer.hero->belt[place] : customer.hero->pack[place - BELT_SIZE];
    const ItemKind *kind = item_kind(&customer.content->items, item.kind);
    return kind && kind->slot == SLOT_POTION && kind->stats[stat] > 0 ? item : (Item){0};
}

int count_potions(Customer customer, Stat stat) {
    int count = 0;
    for (int place = 0; place < BELT_SIZE + PACK_SIZE; place++)
        count += potion_at(customer, place, stat).count;
    return count;
}

bool use_potion(Command *command, Customer customer, Stat stat) {
    for (int place = 0; place < BELT_SIZE + PACK_SIZE; place++) {
        if (potion_at(customer, place, stat).count == 0)
            continue;
        if (place < BELT_SIZE)
            press(command, customer.hero, ACTION_POTION + place);
        else
            command->actions[ACTION_DRINK] = (uint16_t)(place - BELT_SIZE + 1);
        return true;
    }
    return false;
}

// It puts on what is better, and with a full pack drops the gear that is worth the least.
void tend_to_gear(Command *command, Customer customer, SkillLine line) {
    const Hero *hero = customer.hero;
    int cheapest = -1;
    for (int i = 0; i < PACK_SIZE; i++) {
        float gain = gain_from(customer, line, hero->pack[i]);
        if (gain > 1) {
            command->actions[ACTION_EQUIP] = (uint16_t)(i + 1);
            return;
        }
        if (gain > 0 && (cheapest < 0 || offer_for_item(customer, i).price <
                                             offer_for_item(customer, cheapest).price))
            cheapest = i;
    }
    if (free_places(hero) == 0 && hero->place != TOWN)
        command->actions[ACTION_DISCARD] = (uint16_t)(cheapest + 1);
}

// Spare gear must not take the last place, or it would drop one piece to fetch another for ever.
bool is_worth_fetching(Customer customer, SkillLine line, Item item) {
    if (item_kind(&customer.content->items, item.kind)->slot == SLOT_QUEST)
        return true;
    float gain = gain_from(customer, line, item);
    bool is_spare = gain > 0 && gain <= 1;
    return free_places(customer.hero) > (is_spare ? 1 : 0);
}
