// Stands in for libFuzzer: gives the target each file of a folder, once.
#include <dirent.h>

#include "tests/fuzz/fuzz.h"

enum { LARGEST_SEED = 1 << 20 };

static void replay(const char *folder, const char *name) {
    static uint8_t data[LARGEST_SEED];
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    fprintf(stderr, "%s\n", path);
    FILE *file = fopen(path, "rb");
    insist(file, "a seed cannot be opened");
    size_t size = fread(data, 1, sizeof data, file);
    insist(feof(file), "a seed cannot be read whole");
    fclose(file);
    LLVMFuzzerTestOneInput(data, size);
}

int main(int argc, char **argv) {
    DIR *folder = argc == 2 ? opendir(argv[1]) : NULL;
    insist(folder, "expected a folder of seeds");
    int count = 0;
    for (struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.') {
            replay(argv[1], entry->d_name);
            count++;
        }
    closedir(folder);
    insist(count > 0, "there are no seeds");
    return 0;
}
