// The standard library, as LeetCode supplies it. This also stands in for GCC's <bits/stdc++.h>,
// which macOS lacks.
#ifndef LEETCODE_DRIVER_STANDARD_LIBRARY
#define LEETCODE_DRIVER_STANDARD_LIBRARY

#include <algorithm>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#if __cplusplus >= 201103L
#include <array>
#include <cinttypes>
#include <cstdint>
#include <forward_list>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#endif

#if __cplusplus >= 201703L
#include <any>
#include <optional>
#include <string_view>
#include <variant>
#endif

#if __cplusplus >= 202002L
#if __has_include(<ranges>)
#include <bit>
#include <ranges>
#include <span>
#endif
#endif

// The rest takes as long again to compile and is seldom wanted, so the first try goes without it.
#ifndef LEETCODE_DRIVER_COMMON_HEADERS_ONLY
#include <cerrno>
#include <clocale>
#include <complex>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cwchar>
#include <cwctype>
#include <fstream>
#include <locale>
#include <typeinfo>
#include <valarray>

#if __cplusplus >= 201103L
#include <atomic>
#include <cfenv>
#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <random>
#include <ratio>
#include <regex>
#include <thread>
#include <typeindex>
#endif

#if __cplusplus >= 201703L
#include <shared_mutex>
#if __has_include(<charconv>)
#include <charconv>
#endif
#if __has_include(<filesystem>)
#include <filesystem>
#endif
#if __has_include(<memory_resource>)
#include <memory_resource>
#endif
#endif

#if __cplusplus >= 202002L
#if __has_include(<format>)
#include <format>
#endif
#if __has_include(<numbers>)
#include <numbers>
#endif
#if __has_include(<source_location>)
#include <source_location>
#endif
#endif

#if __cplusplus > 202002L
#if __has_include(<expected>)
#include <expected>
#endif
#if __has_include(<flat_map>)
#include <flat_map>
#endif
#if __has_include(<flat_set>)
#include <flat_set>
#endif
#if __has_include(<generator>)
#include <generator>
#endif
#if __has_include(<mdspan>)
#include <mdspan>
#endif
#if __has_include(<print>)
#include <print>
#endif
#endif
#endif

#endif
