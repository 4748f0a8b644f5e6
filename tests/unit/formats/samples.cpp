#include "samples.h"

namespace paralens::test {
namespace {

std::vector<Sample> groundingSamples() {
    return {
        {"Charades-STA",
         "charades-sta",
         "K1 0.0 6.9##a cook  stirs.\nK2 1 2##a cat naps\n",
         {"1 K1 0-6.9 a cook stirs.", "2 K2 1-2 a cat naps"}},
        {"ActivityNet",
         "activitynet",
         R"({"v_z": {"duration": 20.5, "size": [4, 3], "timestamps": [[0, 4], [3, 21]],
            "marks": ["x", "y"], "sentences": ["A cook stirs.",
            " Then\nhe rests."]},
            "v_a":
            {"duration": 9, "size": [4, 3], "timestamps": [[1, 2]], "marks": ["z"], "sentences": ["Un caf\u00e9"]}})",
         {"2 v_z 0-4 of 20.5 A cook stirs.", "3 v_z 3-21 of 20.5 Then he rests.", "5 v_a 1-2 of 9 Un café"}},
        {"TACoS",
         "tacos",
         R"({"s1.avi": {"timestamps": [[25, 100], [50, 75]], "sentences": ["He peels", "He cuts"], "fps": 25, "num_frames": 250}})",
         {"1 s1.avi 1-4 of 10 He peels", "1 s1.avi 2-3 of 10 He cuts"}},
        {"CNM",
         "cnm",
         "[[\"K1\", 30.5, [2, 8], \"a cook stirs\"],\n[\"K2\", 9, [0, 1], \"a cat naps\"]]",
         {"1 K1 2-8 of 30.5 a cook stirs", "2 K2 0-1 of 9 a cat naps"}},
        {"QVHighlights",
         "qvhighlights",
         R"({"qid": 7, "query": "A boat", "duration": 150, "vid": "-a_6.0_9.0", "saliency_scores": [[1, 2]], "relevant_windows": [[0, 4], [8, 12]]}
            {"qid": "b_0", "query": "A hill", "duration": 150, "vid": "b", "relevant_windows": [[2, 6]]})",
         {"1 #7 -a_6.0_9.0 0-4 8-12 of 150 A boat", "2 #b_0 b 2-6 of 150 A hill"}},
        {"QVHighlights test",
         "qvhighlights",
         R"({"qid": 7, "query": "A boat", "duration": 150, "vid": "a"})",
         {"1 #7 a of 150 unlabelled A boat"}},
    };
}

std::vector<Sample> retrievalSamples() {
    return {
        {"MSR-VTT 1k-A",
         "msrvtt-1k",
         "key,vid_key,video_id,sentence\nret0,msr1,video1,a dog runs\n",
         {"2 #ret0 video1 a dog runs"}},
        {"MSR-VTT",
         "msrvtt",
         R"({"info": {"year": 1}, "videos": [{"video_id": "video1", "split": "validate"}, {"video_id": "video2", "split": "test"}],
            "sentences": [{"sen_id": 0, "video_id": "video2", "caption": "a dog runs"},
            {"sen_id": 1, "video_id": "video1", "caption": "a cat naps"}]})",
         {"2 #0 video2 /test a dog runs", "3 #1 video1 /validate a cat naps"}},
        {"MSVD",
         "msvd",
         "{\"z_1_2\": [\"a dog runs\",\n\"a dog runs\"], \"-a_3_4\": [\"a cat naps\"]}",
         {"1 z_1_2 a dog runs", "2 z_1_2 a dog runs", "2 -a_3_4 a cat naps"}},
        {"LSMDC",
         "lsmdc",
         "1_F_00.00.01.000\t00.00.01.000\t00.00.02.000\t00.00.01.000\t00.00.03.000\t\"Go,\" SOMEONE "
         "says.\t[P1]\n"
         "1_F_00.00.05.000\t00.00.05.000\t00.00.06.000\t00.00.05.000\t00.00.07.000\t\"A \"\"B\"\" sign.\"\n",
         {"1 1_F_00.00.01.000 \"Go,\" SOMEONE says.", "2 1_F_00.00.05.000 A \"B\" sign."}},
    };
}

std::vector<Sample> questionSamples() {
    const std::string next = ",frame_count,question,answer,qid,type,a0,a1,a2,a3,a4\n";
    const QStringList nextRows{"2 #41_6 41 (descriptive) how many|3|*2|1|0|4",
                               "3 #41_2 41 (causal) why|run|run|*sit|eat|nap",
                               "4 #52_6 52 (temporal) what next|*hop|hop|b|c|d"};
    return {
        {"NExT-QA", "nextqa",
         "video" + next +
             "41,90,how many,1,6,DC,3,2,1,0,4\n41,90,why,2,2,CW,run,run,sit,eat,nap\n"
             "52,30,what next,0,6,TN,hop,hop,b,c,d\n",
         nextRows},
        {"NExT-QA with texts", "nextqa",
         "video_id" + next +
             "41,90,how many,2,6,DC,3,2,1,0,4\n41,90,why,sit,2,CW,run,run,sit,eat,nap\n"
             "52,30,what next,hop,6,TN,hop,hop,b,c,d\n",
         nextRows},
        {"STAR",
         "star",
         R"([{"question_id": "Sequence_T1_5", "question": "What next?", "video_id": "K1", "start": 1, "end": 4,
            "answer": "Sit.", "choices": [{"choice_id": 0, "choice": "Run."}, {"choice_id": 1, "choice": "Sit."}]}])",
         {"1 #Sequence_T1_5 K1 1-4 (sequence) What next?|Run.|*Sit."}},
        {"STAR test",
         "star",
         R"([{"question_id": "Prediction_T1_5", "question": "What next?", "video_id": "K1", "start": 1, "end": 4,
            "choices": [{"choice_id": 0, "choice": "Run."}, {"choice_id": 1, "choice": "Sit."}]}])",
         {"1 #Prediction_T1_5 K1 1-4 (prediction) unlabelled What next?|Run.|Sit."}},
        {"STAR of SeViLA",
         "star",
         R"([{"video": "K1", "qid": "Interaction_T1_3", "a0": "Cup.", "a1": "Box.", "answer": 1, "question": "Which?", "start": 1, "end": 4}])",
         {"1 #Interaction_T1_3 K1 1-4 (interaction) Which?|Cup.|*Box."}},
        {"STAR in clips",
         "star-clips",
         ",video_name,question,answer_number,question_id,question_type,a0,a1,answer\n"
         "1,K_1_1.5_9.0,Which?,1,Feasibility_T2_3,Feasibility_T2,Cup.,Box.,Box.\n",
         {"2 #Feasibility_T2_3 K_1 1.5-9 (feasibility) Which?|Cup.|*Box."}},
        {"caption choices",
         "caption-choices",
         "clip\tending0\tending1\tlabel\nvideo1\ta dog runs\ta dog naps\t1\n",
         {"2 video1 |a dog runs|*a dog naps"}},
    };
}

std::vector<Sample> ownSamples() {
    return {
        {"own table",
         "table",
         "Study\nVideo;Start;End;Text;Note\na;1,5;2;\"a dog; a cat\";x\na;1,5;2;\"a dog; a cat\";y\n",
         {"3 a 1.5-2 a dog; a cat", "4 a 1.5-2 a dog; a cat"}},
        {"own letters",
         "table",
         "id|video|question|A|B|answer|type\n6.0|a|which|cup|box|B|object\n",
         {"2 #6 a (object) which|cup|*box"}},
        {"own table without answers",
         "table",
         "video,question,a0,a1\na,which,cup,box\n",
         {"2 a unlabelled which|cup|box"}},
        {"own JSON Lines",
         "table",
         "{\"video\": \"a\", \"caption\": \"a dog\"}\n\n{\"caption\": \"a cat\", \"video\": 7, \"split\": "
         "\"val\"}\n",
         {"1 a a dog", "3 7 /val a cat"}},
        {"own JSON list",
         "table",
         "[\n {\n  \"video\": \"a\",\n  \"question\": \"which\",\n  \"options\": [\n\"cup\",\n\"box\"],\n  "
         "\"answer\": 0\n }\n]",
         {"2 a which|*cup|box"}},
    };
}

std::string describedQuery(const Query& query) {
    std::string text = (query.id.empty() ? "" : '#' + query.id + ' ') + query.videoName + ' ';
    for (const Span& span : query.spans()) {
        text += concat(span.startSeconds, '-', span.endSeconds, ' ');
    }
    text += query.videoSeconds > 0 ? concat("of ", query.videoSeconds, ' ') : "";
    text += query.split.empty() ? "" : '/' + query.split + ' ';
    text += query.type.empty() ? "" : '(' + query.type + ") ";
    text += (query.labelled ? "" : "unlabelled ") + query.text;
    for (int index = 0; index < std::ssize(query.options); ++index) {
        text += (index == query.answer ? "|*" : "|") + query.options[index];
    }
    return text;
}

} // namespace

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = [] {
        std::vector<Sample> gathered;
        for (const auto& some : {groundingSamples(), retrievalSamples(), questionSamples(), ownSamples()}) {
            gathered.insert(gathered.end(), some.begin(), some.end());
        }
        return gathered;
    }();
    return all;
}

QStringList described(const QueryFile& file) {
    QStringList rows;
    for (const QueryRow& row : file.rows) {
        rows += QString::fromStdString(row.problem.empty() ? concat(row.line, ' ', describedQuery(row.query))
                                                           : concat(row.line, "! ", row.problem));
    }
    return rows;
}

} // namespace paralens::test
