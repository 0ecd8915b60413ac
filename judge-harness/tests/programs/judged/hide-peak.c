// When preloaded, it makes /proc/PID/status look as it does under gVisor, with no VmPeak line.
#define _GNU_SOURCE
#include <string.h>
#include <sys/uio.h>

ssize_t read(int file, void *text, size_t room) {
    struct iovec whole = {text, room};
    ssize_t length = readv(file, &whole, 1);
    char *key = length > 0 ? memmem(text, length, "VmPeak:", 7) : NULL;
    if (key) {
        key[0] = '_';
    }
    return length;
}
