/*
 * The part of the warm runner that runs many cases in one process. It copies the writable memory of a static program
 * before that starts, and copies it back after each case. The linker leads the functions that are named __wrap_ here,
 * so the program's exit comes back to the runner. A crash ends the runner, and the case then gets a fork.
 */
#include <setjmp.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>

enum {
  /* To copy back fewer untouched bytes than this costs less than to have the system drop and clear their pages. */
  LEAST_DROPPED = 256 << 10,
  /* To copy more than this for each case costs more than a fork. */
  MOST_COPIED = 4 << 20,
  MOST_RANGES = 64,
  CLEARED_STACK = 32 << 10,
  /* The runner's copies of the three standard streams start at this descriptor. */
  SAVED_STREAMS = 5,
};

/* Some pages of the program. Without a copy they were untouched, and the system makes them so again. */
struct range {
  char *start, *copy;
  size_t size;
};

/* The copy of the memory holds these as they are when the first case starts. */
static struct range ranges[MOST_RANGES];
static int range_count;
static uintptr_t page_size, heap_end;
static long runner_thread;

static jmp_buf case_end;
static int exit_code;

static void give_up(const char *why) {
  char line[128];
  send_text(RESULTS, line, snprintf(line, sizeof line, "!%s\n", why));
  syscall(SYS_exit_group, 0);
}

/* Whether the program is running in place, on the runner's own thread. */
static int is_in_case;

void __wrap__exit(int code) {
  exit_code = code & 255;
  if (is_in_case && syscall(SYS_gettid) == runner_thread) _longjmp(case_end, 1);
  syscall(SYS_exit_group, code);
}

void __wrap__Exit(int code) { __wrap__exit(code); }

/* These leave something behind that no copy of the memory undoes, or would tell of earlier cases. */
#define NEEDS_FORK(name) \
  long __real_##name(long, long, long, long, long, long); \
  long __wrap_##name(long a, long b, long c, long d, long e, long f) { \
    if (is_in_case) give_up("it calls " #name); \
    return __real_##name(a, b, c, d, e, f); \
  }
NEEDS_FORK(pthread_create)
NEEDS_FORK(fork)
NEEDS_FORK(mmap)
NEEDS_FORK(chdir)
NEEDS_FORK(clock)

static void add_range(char *start, char *end, int is_copied) {
  if (start == end) return;
  if (range_count == MOST_RANGES) give_up("its memory is in too many parts");
  ranges[range_count++] = (struct range){start, is_copied ? start : 0, (size_t)(end - start)};
  /* One touch of a huge page would clear two megabytes. */
  if (!is_copied) madvise(start, (size_t)(end - start), MADV_NOHUGEPAGE);
}

/* Cuts a mapping into the long stretches that are untouched, such as large arrays, and the rest. */
static void add_mapping(char *start, char *end) {
  size_t pages = (size_t)(end - start) / page_size;
  unsigned char is_touched[pages];
  if (mincore(start, (size_t)(end - start), is_touched) != 0) give_up("the system does not tell which pages are in use");
  char *rest = start, *untouched = start;
  for (size_t page = 0; page <= pages; page++) {
    if (page < pages && !(is_touched[page] & 1)) continue;
    char *here = start + page * page_size;
    if (here - untouched >= LEAST_DROPPED) {
      add_range(rest, untouched, 1);
      add_range(untouched, here, 0);
      rest = here;
    }
    untouched = here + page_size;
  }
  add_range(rest, end, 1);
}

/* Lists all writable memory but the stack. */
static void find_ranges(void) {
  char maps[1 << 14] = {0};
  int fd = openat(AT_FDCWD, "/proc/self/maps", O_RDONLY);
  long length = 0, count;
  while ((count = syscall(SYS_read, fd, maps + length, sizeof maps - 1 - length)) > 0) length += count;
  if (length == 0) give_up("the system does not list its memory");
  close(fd);
  for (char *line = maps; *line; line = strchr(line, '\n') + 1) {
    char *field, *start = (char *)strtoul(line, &field, 16), *end = (char *)strtoul(field + 1, &field, 16);
    int is_stack = start <= maps && maps < end;
    if (field[2] == 'w' && !is_stack) add_mapping(start, end);
  }
}

static void save_memory(void) {
  page_size = (uintptr_t)getpagesize();
  heap_end = (uintptr_t)syscall(SYS_brk, 0);
  find_ranges();
  size_t total = 0;
  for (int index = 0; index < range_count; index++) total += ranges[index].copy ? ranges[index].size : 0;
  if (total > MOST_COPIED) give_up("it starts with much data");
  char *room = mmap(0, total, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  for (struct range *range = ranges; range < ranges + range_count; range++) {
    if (!range->copy) continue;
    range->copy = room;
    room += range->size;
  }
  for (struct range *range = ranges; range < ranges + range_count; range++)
    if (range->copy) memcpy(range->copy, range->start, range->size);
}

/* The runner's environment keeps malloc from mapping memory, so all that a case has allocated lies in the heap. */
static void restore_memory(void) {
  syscall(SYS_brk, heap_end);
  for (struct range *range = ranges; range < ranges + range_count; range++) {
    if (range->copy) memcpy(range->start, range->copy, range->size);
    else madvise(range->start, range->size, MADV_DONTNEED);
  }
}

/*
 * Many programs count on the zeros that a new process finds in a local array. The system clears `depth` bytes of the
 * stack, up to a little way below this function. The rest is always in use, and quicker to clear by hand.
 */
__attribute__((noinline)) static void clear_stack(size_t depth) {
  uintptr_t far_end = ((uintptr_t)__builtin_frame_address(0) - CLEARED_STACK) & ~(page_size - 1);
  madvise((void *)(far_end - depth), depth, MADV_DONTNEED);
  char near[CLEARED_STACK + page_size];
  memset(near, 0, sizeof near);
  /* Without this, the compiler would drop zeros that nothing reads. */
  __asm__ volatile("" : : "r"(near) : "memory");
}

/* Undoes `fclose` and `freopen` on the standard streams, and closes the files that a case has left open. */
static void restore_streams(void) {
  for (int fd = INPUT; fd <= ERRORS; fd++) dup2(SAVED_STREAMS + fd, fd);
#ifdef SYS_close_range
  syscall(SYS_close_range, SAVED_STREAMS + ERRORS + 1, ~0U, 0);
#endif
}

typedef void (*initializer)(int, char **, char **);
extern initializer __init_array_start[], __init_array_end[];
int main(int, char **, char **);

/* Does what the C library would have done once the runner's own initializer had returned. */
__attribute__((noinline)) static void run_program(int argc, char **argv, char **environment) {
  if (_setjmp(case_end)) return;
  is_in_case = 1;
  initializer *next = __init_array_start;
  while (*next++ != serve) {}
  while (next < __init_array_end) (*next++)(argc, argv, environment);
  exit(main(argc, argv, environment));
}

static void reset_for_each_case(int argc, char **argv, char **environment) {
  /* A process counts the memory of the one that started it towards its own peak, but a fork does not. */
  if (fork() != 0) _exit(wait4(-1, 0, 0, 0) < 0);
  /* It lies on the stack, above all that a reset changes. */
  struct runner runner = {.argc = argc, .argv = argv};
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  runner_thread = syscall(SYS_gettid);
  for (int fd = INPUT; fd <= ERRORS; fd++) dup2(fd, SAVED_STREAMS + fd);
  save_memory();
  for (struct rusage before = {0}, after;; before = after) {
    receive_case(&runner);
    /* No other mapping lies within the stack's limit. */
    clear_stack(stack.rlim_cur / 2 & ~(page_size - 1));
    run_program(argc, argv, environment);
    int code = exit_code;
    restore_memory();
    restore_streams();
    getrusage(RUSAGE_SELF, &after);
    report(code, cpu_time(&after) - cpu_time(&before), after.ru_maxrss > before.ru_maxrss ? after.ru_maxrss : 0);
  }
}
