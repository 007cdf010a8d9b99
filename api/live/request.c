#include "api/live/request.h"

#include <stdio.h>

#include "api/base/memory.h"
#include "api/base/text.h"
#include "api/game/game_json.h"
#include "api/schema/validate.h"

void request_read(struct room_request *request, const json_t *fields)
{
    const char *cut = field_text(fields, "cut");
    const char *commitment = field_text(fields, "commitment");
    request->code = code_from(field_text(fields, "code"));
    request->since = field_integer(fields, "since", -1);
    request->seat = (uint8_t)field_integer(fields, "seat", NO_SEAT);
    request->turn = field_integer(fields, "turn", 0);
    request->action = action_from(field_text(fields, "action"));
    snprintf(request->cut, sizeof request->cut, "%s", cut ? cut : "");
    request->has_commitment =
        commitment && text_from_hex(commitment, request->commitment, COMMITMENT_BYTES);
}

struct room_request *request_unawaited(struct room_request request)
{
    struct room_request *copy = must_alloc(sizeof *copy);
    *copy = request;
    copy->answer = NULL;
    return copy;
}
