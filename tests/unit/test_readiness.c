#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "api/base/readiness.h"

static void assert_heard_at(const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", name);
    if (*name == '@')
        address.sun_path[0] = '\0';
    int manager = socket(AF_UNIX, SOCK_DGRAM, 0);
    socklen_t length = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + strlen(name));
    assert_int_equal(bind(manager, (struct sockaddr *)&address, length), 0);

    setenv("NOTIFY_SOCKET", name, 1);
    readiness_announce();
    char message[16] = "";
    assert_true(recv(manager, message, sizeof message - 1, MSG_DONTWAIT) > 0);
    assert_string_equal(message, "READY=1");
    close(manager);
}

static void tells_the_manager_at_a_path_or_an_abstract_name(void **state)
{
    (void)state;
    char folder[] = "/tmp/botifarra-test-XXXXXX";
    char name[64];
    assert_non_null(mkdtemp(folder));
    snprintf(name, sizeof name, "@%s/notify", folder);
    assert_heard_at(name);
    assert_heard_at(name + 1);
    unlink(name + 1);
    rmdir(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tells_the_manager_at_a_path_or_an_abstract_name),
    };
    return cmocka_run_group_tests_name("readiness", tests, NULL, NULL);
}
