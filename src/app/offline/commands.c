// A browser has no UDP.

#include "app/commands/commands.h"

int command_serve(Task *task) {
    error_set(&task->error, "quarters: co-op needs the desktop program");
    return EXIT_FAILED;
}

int command_join(Task *task) {
    return command_serve(task);
}
