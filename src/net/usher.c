#include "net/usher.h"

bool usher_is_busy(const Usher *usher) {
    bool is = usher->task != USHER_IDLE || usher->opens;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        is |= usher->leaves[seat];
    return is;
}

void usher_seat(Usher *usher, Arrival arrival) {
    usher->task = USHER_SEATING;
    usher->arrival = arrival;
    usher->spelt = 0;
}

static void ask_for_seat(Usher *usher, const Company *company, const Roster *roster,
                         Command *command) {
    const Character *wanted = roster_find(roster, usher->arrival.character);
    if (roster_at_seat(roster, usher->arrival.seat)) {
        command->actions[company->leave_action] = 1;
    } else if (!wanted || wanted->seat == 0) {
        command->actions[company->join_action] = (uint16_t)(wanted ? wanted->number : JOIN_AS_NEW);
        usher->task = USHER_NAMING;
    }
}

// It goes on to the end even if the player has gone, so that nobody is left with half a name.
static void give_name(Usher *usher, Runner *runner, const Roster *roster, Command *command) {
    const Arrival *arrival = &usher->arrival;
    const Character *seated = roster_at_seat(roster, arrival->seat);
    if (seated && usher->spelt == 0 && *arrival->key)
        runner_claim(runner, seated->id, arrival->key);
    uint8_t letter =
        arrival->character == NEW_CHARACTER ? (uint8_t)arrival->name[usher->spelt++] : 0;
    command->actions[runner_facts(runner)->rules->company->letter_action] = letter;
    if (!seated || letter == 0)
        usher->task = USHER_IDLE;
}

void usher_direct(Usher *usher, Runner *runner, Command *commands) {
    if (!usher_is_busy(usher))
        return;
    const Company *company = runner_facts(runner)->rules->company;
    Roster roster = runner_roster(runner);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!usher->leaves[seat] || (usher->task != USHER_IDLE && usher->arrival.seat == seat))
            continue;
        commands[seat].actions[company->leave_action] = 1;
        usher->leaves[seat] = false;
    }
    if (usher->task == USHER_SEATING)
        ask_for_seat(usher, company, &roster, &commands[usher->arrival.seat]);
    else if (usher->task == USHER_NAMING)
        give_name(usher, runner, &roster, &commands[usher->arrival.seat]);
    // Whoever comes to an empty seat opens the game anyway.
    if (usher->opens && roster_at_seat(&roster, 0))
        commands->actions[company->join_action] = JOIN_AS_BEFORE;
    usher->opens = false;
}
