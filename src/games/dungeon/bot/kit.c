// What the bot thinks of gear, and its potions.

#include "games/dungeon/bot/bot.h"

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

// It puts on what is better, and with a full pack drops what is worth the least.
void tend_to_gear(Command *command, Customer customer, SkillLine line) {
    int cheapest = 0;
    for (int i = 0; i < PACK_SIZE; i++) {
        if (gain_from(customer, line, customer.hero->pack[i]) > 1) {
            command->actions[ACTION_EQUIP] = (uint16_t)(i + 1);
            return;
        }
        cheapest = offer_for_item(customer, i).price < offer_for_item(customer, cheapest).price
                       ? i
                       : cheapest;
    }
    if (customer.hero->pack[cheapest].kind != NO_ITEM && customer.hero->place != TOWN)
        command->actions[ACTION_DISCARD] = (uint16_t)(cheapest + 1);
}
