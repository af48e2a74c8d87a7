#include <cadical.hpp>

#include "sat.hpp"

class Cadical : CaDiCaL::Terminator {
  public:
    explicit Cadical(const Stopwatch &stopwatch) : stopwatch(stopwatch) {
        solver.set("quiet", 1);
        solver.connect_terminator(this);
    }

    Outcome add_and_solve(const Literals &clauses) {
        for (int literal : clauses) {
            solver.add(literal);
        }
        return static_cast<Outcome>(solver.solve());
    }

    bool is_true(int variable) {
        return solver.val(variable) > 0;
    }

  private:
    CaDiCaL::Solver solver;
    const Stopwatch &stopwatch;
    unsigned calls = 0;

    // Reading the clock is a system call, for which the solver should not pay often.
    bool terminate() override {
        return ++calls % 256 == 0 && stopwatch.seconds() > stopwatch.limit;
    }
};

int main(int argc, char **argv) {
    return run<Cadical>(argc, argv);
}
