#include "online/fragments.h"

#include <enet/enet.h>

// About half of what the smallest MTU leaves for one.
enum { SHORTEST_FRAGMENT = 256 };

static size_t payload_size(const ENetProtocol *command, int type) {
    switch (type) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return ENET_NET_TO_HOST_16(command->sendReliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return ENET_NET_TO_HOST_16(command->sendUnreliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return ENET_NET_TO_HOST_16(command->sendUnsequenced.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
        return ENET_NET_TO_HOST_16(command->sendFragment.dataLength);
    default:
        return 0;
    }
}

// Where ENet would stop reading, so does this.
bool fragments_are_plausible(Bytes datagram) {
    Reader reader = reader_over(datagram);
    bool has_time = read_u8(&reader) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME >> 8;
    read_bytes(&reader, (has_time ? sizeof(ENetProtocolHeader) : sizeof(uint16_t)) - 1);
    while (reader.rest.size > 0) {
        int type = reader.rest.data[0] & ENET_PROTOCOL_COMMAND_MASK;
        size_t size =
            type < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size((uint8_t)type) : 0;
        Bytes bytes = read_bytes(&reader, size);
        if (bytes.size == 0)
            break;
        ENetProtocol command = {0};
        memcpy(&command, bytes.data, bytes.size);
        bool is_fragment = type == ENET_PROTOCOL_COMMAND_SEND_FRAGMENT ||
                           type == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT;
        if (is_fragment &&
            ENET_NET_TO_HOST_32(command.sendFragment.fragmentCount) >
                ENET_NET_TO_HOST_32(command.sendFragment.totalLength) / SHORTEST_FRAGMENT + 1)
            return false;
        read_bytes(&reader, payload_size(&command, type));
    }
    return true;
}
