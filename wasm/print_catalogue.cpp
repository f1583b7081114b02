// Run by the build. Prints the core's tables as a TypeScript module, so that types, controls and
// link keys follow the C++ and the page can use them before any wasm has loaded.
#include <iomanip>
#include <iostream>

#include "analysis/metrics.hpp"
#include "pipeline.hpp"

using namespace dungeon;

namespace {

void print(const char* text) { std::cout << std::quoted(text); }
void print(int number) { std::cout << number; }
void print(bool flag) { std::cout << std::boolalpha << flag; }
void print(const About& about);
void print(const Setting& setting);
void print(const Description& generator);
void print(const Metric& metric);

template <std::ranges::range List>
void print(const List& list) {
  std::cout << "[\n";
  for (const auto& item : list) {
    print(item);
    std::cout << ",\n";
  }
  std::cout << "]";
}

template <class Value>
struct Property {
  const char* name;
  const Value& value;
};

template <class... Values>
void printObject(Property<Values>... properties) {
  std::cout << "{ ";
  ((std::cout << properties.name << ": ", print(properties.value), std::cout << ", "), ...);
  std::cout << "}";
}

void print(const About& about) {
  printObject(Property{"id", about.id}, Property{"name", about.name},
              Property{"summary", about.summary});
}

void print(const Setting& setting) {
  const Property key{"key", setting.key};
  const Property label{"label", setting.label};
  const Property prominent{"prominent", setting.prominent};
  if (setting.choices.empty()) {
    printObject(key, label, Property{"help", setting.help}, Property{"min", setting.min},
                Property{"max", setting.max}, Property{"default", setting.byDefault}, prominent);
  } else {
    printObject(key, label, Property{"choices", setting.choices},
                Property{"default", setting.choices[setting.byDefault].id}, prominent);
  }
}

void print(const Description& generator) {
  printObject(Property{"id", generator.about.id}, Property{"name", generator.about.name},
              Property{"summary", generator.about.summary},
              Property{"settings", generator.settings});
}

void print(const Metric& metric) {
  printObject(Property{"key", metric.key}, Property{"label", metric.label},
              Property{"help", metric.help}, Property{"unit", metric.unit},
              Property{"overlay", metric.overlay}, Property{"onRequest", metric.onRequest});
}

void printConstant(const char* name, const auto& list) {
  std::cout << "export const " << name << " = ";
  print(list);
  std::cout << " as const;\n";
}

}  // namespace

int main() {
  std::cout << "// Written by wasm/print_catalogue.cpp. Edit the C++ tables instead.\n";
  printConstant("algorithms", AllAlgorithms::descriptions);
  printConstant("sides", sides);
  printConstant("sharedSettings", settingsOf<SharedSettings>);
  printConstant("repairs", repairs);
  printConstant("metrics", metrics());
  printConstant("eventKinds", eventNames);
}
