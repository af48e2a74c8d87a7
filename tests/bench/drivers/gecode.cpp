// Gecode with its own global constraints: gecode kakuro | queens N | golomb N.
// Only search is timed, which includes the first propagation.
#include <ctime>
#include <iostream>
#include <memory>
#include <string>

#include <gecode/int.hh>
#include <gecode/minimodel.hh>
#include <gecode/search.hh>

using namespace Gecode;

namespace {

// A few Kakuro take this model minutes, and only the median is reported.
const int KAKURO_MILLISECONDS = 1000;

struct Model : Space {
    IntVarArray x;

    Model(int count, int min, int max) : x(*this, count, min, max) {}
    Model(Model &other) : Space(other) {
        x.update(*this, other.x);
    }
    Space *copy() override {
        return new Model(*this);
    }
    int last() const {
        return x[x.size() - 1].val();
    }
    // Branch and bound minimises the last variable.
    void constrain(const Space &best) override {
        rel(*this, x[x.size() - 1] < static_cast<const Model &>(best).last());
    }
};

using Solution = std::unique_ptr<Model>;

void print(const std::string &answer, const char *status, std::clock_t start) {
    double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::cout << answer << '\t' << status << '\t' << seconds << '\n';
}

void post_run(Model &model) {
    int sum = 0, length = 0;
    std::cin >> sum >> length;
    IntVarArgs cells;
    for (int cell = 0; cells.size() < length && std::cin >> cell;) {
        cells << model.x[cell];
    }
    distinct(model, cells, IPL_DOM);
    if (sum > 0) {
        linear(model, cells, IRT_EQ, sum);
    }
}

void kakuro(int cells, int runs) {
    Model model(cells, 1, 9);
    for (int run = 0; run < runs; run++) {
        post_run(model);
    }
    branch(model, model.x, INT_VAR_AFC_SIZE_MAX(0.99), INT_VAL_SPLIT_MIN());
    Search::TimeStop stop(KAKURO_MILLISECONDS);
    Search::Options options;
    options.stop = &stop;
    std::clock_t start = std::clock();
    DFS<Model> search(&model, options);
    Solution first(search.next());
    Solution second(first ? search.next() : nullptr);
    std::string answer = first ? "" : "-";
    for (int cell = 0; first && cell < cells; cell++) {
        answer += (cell ? " " : "") + std::to_string(first->x[cell].val());
    }
    const char *status = second ? "multiple" : first ? "unique" : "none";
    print(answer, search.stopped() ? "unknown" : status, start);
}

void queens(int n) {
    Model model(n, 1, n);
    distinct(model, model.x);
    distinct(model, IntArgs::create(n, 0, 1), model.x);
    distinct(model, IntArgs::create(n, 0, -1), model.x);
    branch(model, model.x, INT_VAR_SIZE_MIN(), INT_VAL_MIN());
    std::clock_t start = std::clock();
    DFS<Model> search(&model);
    long count = 0;
    while (Solution(search.next())) {
        count++;
    }
    print(std::to_string(count), "counted", start);
}

void golomb(int n) {
    Model model(n, 0, n * n);
    rel(model, model.x[0] == 0);
    rel(model, model.x, IRT_LE);
    IntVarArgs differences;
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            differences << expr(model, model.x[j] - model.x[i]);
            rel(model, differences[differences.size() - 1] > 0);
        }
    }
    distinct(model, differences, IPL_BND);
    branch(model, model.x, INT_VAR_NONE(), INT_VAL_MIN());
    std::clock_t start = std::clock();
    BAB<Model> search(&model);
    int length = 0;
    while (Solution better{search.next()}) {
        length = better->last();
    }
    print(std::to_string(length), "optimal", start);
}

} // namespace

int main(int argc, char **argv) try {
    std::string problem = argc > 1 ? argv[1] : "";
    if (problem == "kakuro") {
        for (int cells = 0, runs = 0; std::cin >> cells >> runs;) {
            kakuro(cells, runs);
        }
    } else if (argc == 3 && (problem == "queens" || problem == "golomb")) {
        (problem == "queens" ? queens : golomb)(std::stoi(argv[2]));
    } else {
        std::cerr << "usage: gecode kakuro | queens N | golomb N\n";
        return 2;
    }
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 2;
}
