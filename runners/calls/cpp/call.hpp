// Reads a function's arguments and prints its answer. The protocol is in runners/calls/driver.ts.
// It includes few headers, since each takes names that a solution may use for its globals: map, y1, link.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace gridproof {

extern "C" int fcntl(int, int, ...);
// The declaration must agree with that of unistd.h, which a solution may include.
#ifdef __GLIBC__
extern "C" int dup2(int, int) noexcept;
#else
extern "C" int dup2(int, int);
#endif

// Keeps standard output for the reply, and discards what the solution prints, from its first initializer on.
inline FILE *take_output() {
  const int duplicate = 0, least_descriptor = 10;
  FILE *kept = fdopen(fcntl(1, duplicate, least_descriptor), "w");
  if (!kept || !freopen("/dev/null", "w", stdout)) abort();
  if (getenv("GRIDPROOF_SHOW_PRINTS") && dup2(2, 1) == 1) setvbuf(stdout, nullptr, _IONBF, 0);
  return kept;
}

static FILE *const reply = take_output();

template <class T, class = void> constexpr bool is_list = false;
template <class T> constexpr bool is_list<T, std::void_t<decltype(std::declval<T &>().begin())>> = true;
template <class T, class = void> constexpr bool can_grow = false;
template <class T> constexpr bool can_grow<T, std::void_t<decltype(std::declval<T &>().emplace_back())>> = true;
template <class T> constexpr bool is_pair = false;
template <class A, class B> constexpr bool is_pair<std::pair<A, B>> = true;

inline void print_text(const std::string &text) {
  putc('"', reply);
  for (unsigned char byte : text) {
    if (byte < ' ' || byte == '"' || byte == '\\') fprintf(reply, "\\u%04x", byte);
    else putc(byte, reply);
  }
  putc('"', reply);
}

inline void print_real(double value) {
  if (value != value) fputs("NaN", reply);
  else if (value - value != 0) fputs(value > 0 ? "Infinity" : "-Infinity", reply);
  else fprintf(reply, "%.16e", value);
}

template <class T> void print(const T &value) {
  if constexpr (std::is_same_v<T, bool>) fputs(value ? "true" : "false", reply);
  else if constexpr (std::is_same_v<T, char>) print_text(std::string(1, value));
  else if constexpr (std::is_convertible_v<T, std::string>) print_text(value);
  else if constexpr (std::is_floating_point_v<T>) print_real(value);
  else if constexpr (std::is_unsigned_v<T>) fprintf(reply, "%llu", static_cast<unsigned long long>(value));
  else if constexpr (is_pair<T>) {
    putc('[', reply);
    print(value.first);
    putc(',', reply);
    print(value.second);
    putc(']', reply);
  } else if constexpr (is_list<T>) {
    const char *separator = "";
    putc('[', reply);
    for (const typename T::value_type &item : value) {
      fputs(separator, reply);
      print(item);
      separator = ",";
    }
    putc(']', reply);
  } else fprintf(reply, "%lld", static_cast<long long>(value));
}

template <class T> void print_answer(const T &value) {
  fputs("gridproof-answer ", reply);
  print(value);
  putc('\n', reply);
  fflush(reply);
}

inline bool has_input() { return ungetc(getchar(), stdin) != EOF; }

// One line of the input. It converts itself to whatever type the function's parameter has.
class Argument {
 public:
  explicit Argument(const char *name) : name(name) {
    for (int byte = getchar(); byte != '\n' && byte != EOF; byte = getchar()) line += static_cast<char>(byte);
  }

  template <class T> operator T &() {
    using Value = std::remove_cv_t<T>;
    Value *converted = new Value();
    next = line.c_str();
    parse(*converted);
    value = converted;
    print_value = [](void *kept) { print_answer(*static_cast<Value *>(kept)); };
    return *converted;
  }

  // For `in place`: answers with what the function has made of it.
  void print_as_answer() const { print_value(value); }

 private:
  const char *name;
  std::string line;
  const char *next = nullptr;
  void *value = nullptr;
  void (*print_value)(void *) = nullptr;

  void demand(bool fits) const {
    if (fits) return;
    fprintf(reply, "gridproof-misfit the type of its parameter cannot hold this %s: %.60s\n", name, line.c_str());
    fflush(reply);
    _Exit(0);
  }

  // The text comes from JSON.stringify, and has no control characters but the tab.
  std::string parse_text() {
    std::string text;
    for (demand(*next++ == '"'); *next != '"'; next++) {
      bool is_escaped = *next == '\\';
      if (is_escaped) next++;
      text += is_escaped && *next == 't' ? '\t' : *next;
    }
    next++;
    return text;
  }

  template <class T> void parse(T &into) {
    if constexpr (std::is_same_v<T, std::string>) into = parse_text();
    else if constexpr (std::is_same_v<T, char>) {
      std::string text = parse_text();
      demand(text.size() == 1);
      into = text[0];
    } else if constexpr (std::is_arithmetic_v<T>) {
      char *end;
      long long number = strtoll(next, &end, 10);
      into = static_cast<T>(number);
      demand(end != next && static_cast<long long>(into) == number);
      next = end;
    } else if constexpr (is_pair<T>) {
      demand(*next++ == '[');
      parse(into.first);
      demand(*next++ == ',');
      parse(into.second);
      demand(*next++ == ']');
    } else if constexpr (can_grow<T>) {
      for (demand(*next++ == '['); *next != ']'; next += *next == ',') {
        typename T::value_type item{};
        parse(item);
        into.push_back(std::move(item));
      }
      next++;
      // With no spare room, the sanitizers see an index just past the end.
      into = T(std::make_move_iterator(into.begin()), std::make_move_iterator(into.end()));
    } else demand(false);
  }
};

}  // namespace gridproof

// A solution may keep a main for its own tests.
#define main gridproof_own_main
