// Prints the library's version and the factors of 391.
#include <iostream>
#include <memory>
#include <string>
#include <whittle/whittle.h>

// The library has functions of these names, which must not clash with ours.
extern "C" {
int arena_alloc, csp_new, diagnose;
}

int main() {
    const std::string text = "var a, b in 2..99; a * b = 391";
    std::unique_ptr<WhittleModel, decltype(&whittle_model_free)> model(
        whittle_load(text.data(), text.size(), nullptr, nullptr), whittle_model_free);
    WhittleExpr *a = whittle_find(model.get(), "a");
    WhittleExpr *b = whittle_find(model.get(), "b");
    whittle_require(model.get(), whittle_op(model.get(), a, WHITTLE_LT, b));
    std::unique_ptr<WhittleResult, decltype(&whittle_result_free)> result(
        whittle_solve(model.get(), nullptr), whittle_result_free);
    std::cout << "whittle " << whittle_version() << ": " << whittle_value(result.get(), a) << " x "
              << whittle_value(result.get(), b) << whittle_result_message(result.get()) << '\n';
}
