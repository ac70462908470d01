// A check that ENet 1.3.17 lacks. It sets memory aside for as many fragments as a datagram claims,
// up to a million, and holds only the packet's length against its limit.
#pragma once

#include "base/bytes.h"

// Whether every fragment in one of ENet's datagrams claims a count that fits its packet's length.
bool fragments_are_plausible(Bytes datagram);
