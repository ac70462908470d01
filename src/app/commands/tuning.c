#include "app/commands/commands.h"

int command_tuning(Task *task) {
    tuning_print(tuner_tuning(&task->tuner, task->arguments.game), stdout);
    return EXIT_DONE;
}
