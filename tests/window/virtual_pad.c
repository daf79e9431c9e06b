/* Preloaded into the game, it makes the folder $VIRTUAL_PADS stand for /dev/input, and each pipe in it
 * answer as an Xbox pad's event device. So Panda3D's own driver runs with no uinput and no privileges. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define SET(bit) (((unsigned char *)out)[(bit) / 8] |= 1 << (bit) % 8)
#define NEXT_ARGUMENT(type, name, after) \
  va_list rest; va_start(rest, after); type name = va_arg(rest, type); va_end(rest)

static const char *moved(const char *path) {
  static __thread char instead[4096];
  if (strncmp(path, "/dev/input", 10)) return path;
  snprintf(instead, sizeof instead, "%s%s", getenv("VIRTUAL_PADS"), path + 10);
  return instead;
}

int access(const char *path, int how) { return REAL(access)(moved(path), how); }
DIR *opendir(const char *path) { return REAL(opendir)(moved(path)); }
int inotify_add_watch(int fd, const char *path, uint32_t mask) { return REAL(inotify_add_watch)(fd, moved(path), mask); }
int open(const char *path, int flags, ...) { NEXT_ARGUMENT(int, mode, flags); return REAL(open)(moved(path), flags, mode); }
int open64(const char *path, int flags, ...) { NEXT_ARGUMENT(int, mode, flags); return REAL(open64)(moved(path), flags, mode); }

int ioctl(int fd, unsigned long request, ...) {
  NEXT_ARGUMENT(void *, out, request);
  if (_IOC_TYPE(request) != 'E' || !(_IOC_DIR(request) & _IOC_READ)) return REAL(ioctl)(fd, request, out);
  unsigned asked = _IOC_NR(request), axis = asked - _IOC_NR(EVIOCGABS(0));
  memset(out, 0, _IOC_SIZE(request));
  if (asked == _IOC_NR(EVIOCGNAME(0))) strcpy(out, "Virtual gamepad");
  if (asked == _IOC_NR(EVIOCGBIT(0, 0))) SET(EV_KEY), SET(EV_ABS);
  if (asked == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) for (int key = BTN_A; key <= BTN_THUMBR; key++) SET(key);
  if (asked == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
    for (int each = ABS_X; each <= ABS_RZ; each++) SET(each);
    SET(ABS_HAT0X), SET(ABS_HAT0Y);
  }
  if (axis < ABS_CNT) {
    struct input_absinfo *range = out;
    range->maximum = axis >= ABS_HAT0X ? 1 : 32767;
    range->minimum = axis == ABS_Z || axis == ABS_RZ ? 0 : -range->maximum;
  }
  return _IOC_SIZE(request);
}
