// What a skipped cutscene sends out of the world.
#include "script_play.h"

static void makes_no_sounds_until_it_ends(void **state) {
    (void)state;
    // Four samples of 8 bits at 8 kHz.
    static const char WAV[] =
        "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\4\0\0\0wxyz";
    write_bytes("game/sounds/step.wav", WAV, sizeof WAV - 1);
    write_text("game/main.lua", "cutscene(function()\n"
                                "  sound.play 'step' cutscene.skip()\n"
                                "  for _ = 1, 100 do wait(3) sound.play 'step' end\n"
                                "end)\n"
                                "sound.play 'step'\n");
    Play *play = play_open("game", NULL, 1);
    uint32_t sounds = 0;
    for (int tick = 0; tick < 30; tick++) {
        play_ticks(play, 1);
        sounds += play->outbox.messages.count;
    }
    assert_int_equal(sounds, 2);
    play_close(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(makes_no_sounds_until_it_ends, folder_enter, folder_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
