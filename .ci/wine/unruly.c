/* A Windows program that behaves badly in the way that its one argument names. */
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

/* The process ends with the exception's code, before Wine's debugger can step in and hang. */
static LONG WINAPI end_at_once(EXCEPTION_POINTERS *exception) {
    (void)exception;
    return EXCEPTION_EXECUTE_HANDLER;
}

int main(int argc, char **argv) {
    const char *way = argc == 2 ? argv[1] : "";
    if (strcmp(way, "crash") == 0) {
        SetUnhandledExceptionFilter(end_at_once);
        RaiseException(EXCEPTION_ACCESS_VIOLATION, EXCEPTION_NONCONTINUABLE, 0, NULL);
    } else if (strcmp(way, "parent") == 0) {
        _spawnl(_P_WAIT, argv[0], "unruly", "child", NULL);
    } else if (strcmp(way, "leaves-child") == 0) {
        _spawnl(_P_NOWAIT, argv[0], "unruly", "child", NULL);
    } else if (strcmp(way, "child") == 0) {
        fclose(fopen("started", "w"));
        Sleep(4000);
        fclose(fopen("survived", "w"));
    }
    return 0;
}
