// The standard library, as LeetCode supplies it. This also stands in for GCC's <bits/stdc++.h>,
// which macOS lacks. The headers that are slow and seldom wanted are added only when a source names them.
#ifndef LEETCODE_DRIVER_STANDARD_LIBRARY
#define LEETCODE_DRIVER_STANDARD_LIBRARY

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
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
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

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

#endif
