// Answers each line of its input from built-in English. It is C++, to show that the header serves that too.
#include <changeling.h>

#include <iostream>
#include <memory>
#include <string>

int main() {
    std::unique_ptr<changeling_index, decltype(&changeling_close)> english(changeling_english(nullptr, nullptr),
                                                                           changeling_close);
    for (std::string request; std::getline(std::cin, request);) {
        char *reply = changeling_ask(english.get(), request.c_str());
        std::cout << reply << '\n';
        changeling_free(reply);
    }
    return english ? 0 : 1;
}
