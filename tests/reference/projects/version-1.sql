-- A project as version 0.1.0 stored it, less its cached embeddings. Never edit it.
PRAGMA foreign_keys = OFF;
PRAGMA application_id = 1347175758;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE attributes (
    set_id INTEGER NOT NULL REFERENCES variant_sets, position INTEGER NOT NULL, text TEXT NOT NULL,
    owner TEXT NOT NULL, generator TEXT NOT NULL, contradiction REAL NOT NULL, rejection TEXT NOT NULL,
    cluster INTEGER NOT NULL, map_x REAL NOT NULL, map_y REAL NOT NULL,
    PRIMARY KEY (set_id, position)) WITHOUT ROWID;
INSERT INTO "attributes" VALUES(1,0,'a course','wall','wordnet',0.0162822213023901,'not something that a camera sees',-1,3.11949875012217603398e-01,3.4888363121933707589e-01);
INSERT INTO "attributes" VALUES(1,1,'a plate','wall','wordnet',2.83031612634658813476e-02,'',0,1.87642739013540449377e-01,6.30749758034255592065e-01);
INSERT INTO "attributes" VALUES(1,2,'a doorway','wall','wordnet',3.84012958966195583343e-03,'',1,3.15359499515182051254e-01,-4.9713928492249692681e-01);
INSERT INTO "attributes" VALUES(1,3,'a floor','wall','language-model',0.0692577138543129,'O3: repeats "flooring"',-1,-4.0811762763021874889e-01,-9.83326835950606437108e-02);
INSERT INTO "attributes" VALUES(1,4,'a ceiling','wall','language-model',5.74225652962923049926e-03,'',2,-1.31666296153696293913e-01,2.1427482515025531029e-01);
INSERT INTO "attributes" VALUES(1,5,'a door','wall','language-model',5.04508707672357559204e-03,'O3: repeats "a doorway"',-1,4.23589639701901887747e-01,-3.24503393317968402698e-01);
INSERT INTO "attributes" VALUES(1,6,'ceiling','wall','language-model',9.28980950266122817993e-03,'O3: repeats "a ceiling"',-1,-2.46847006961161241633e-01,2.04563186789897599737e-01);
INSERT INTO "attributes" VALUES(1,7,'floor','wall','language-model',1.03320322930812835693e-01,'O3: repeats "flooring"',-1,-5.24170126315709694608e-01,-1.06219096466958262681e-01);
INSERT INTO "attributes" VALUES(1,8,'a window','wall','language-model',6.3740271143615245819e-03,'',1,4.62418703577213818789e-01,-3.45953926508855147403e-02);
INSERT INTO "attributes" VALUES(1,9,'a balcony','wall','language-model',1.42004424706101417541e-02,'',1,9.94014165504779612092e-02,0.0893788542709899);
INSERT INTO "attributes" VALUES(1,10,'flooring','wall','language-model',1.09954960644245147705e-02,'',2,-5.28117823776682371317e-01,-1.29760790525551783503e-01);
INSERT INTO "attributes" VALUES(1,11,'a staircase','wall','language-model',2.10444461554288864135e-02,'',1,3.85570356037874262256e-02,-2.97299600252358686702e-01);
CREATE TABLE index_settings (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    encoder TEXT NOT NULL, frames REAL NOT NULL, per_video INTEGER NOT NULL);
CREATE TABLE queries (
    id TEXT PRIMARY KEY, video_name TEXT NOT NULL, video_id INTEGER REFERENCES videos, text TEXT NOT NULL,
    split TEXT NOT NULL, start_seconds REAL, end_seconds REAL, options TEXT NOT NULL, answer INTEGER NOT NULL);
INSERT INTO "queries" VALUES('q1','red',2,'A red wall.','train',0.0,3.5,'[]',-1);
INSERT INTO "queries" VALUES('q2','blue',1,'A blue wall.','test',NULL,NULL,'[]',-1);
INSERT INTO "queries" VALUES('q3','absent',NULL,'Which colour?','test',NULL,NULL,'["red","blue"]',1);
CREATE TABLE run_videos (
    run_id INTEGER NOT NULL REFERENCES runs, fingerprint TEXT NOT NULL,
    PRIMARY KEY (run_id, fingerprint)) WITHOUT ROWID;
INSERT INTO "run_videos" VALUES(1,'66cbc7ced98cef51419eb279490682ae');
INSERT INTO "run_videos" VALUES(2,'66cbc7ced98cef51419eb279490682ae');
CREATE TABLE run_wordings (
    run_id INTEGER NOT NULL REFERENCES runs, wording TEXT NOT NULL, PRIMARY KEY (run_id, wording)) WITHOUT ROWID;
INSERT INTO "run_wordings" VALUES(1,'a red wall');
INSERT INTO "run_wordings" VALUES(2,'a crimson plant');
INSERT INTO "run_wordings" VALUES(2,'a crimson plant a window');
INSERT INTO "run_wordings" VALUES(2,'a crimson wall');
INSERT INTO "run_wordings" VALUES(2,'a crimson wall a window');
INSERT INTO "run_wordings" VALUES(2,'a red plant');
INSERT INTO "run_wordings" VALUES(2,'a red plant a plate');
INSERT INTO "run_wordings" VALUES(2,'a red wall');
INSERT INTO "run_wordings" VALUES(2,'a red wall a plate');
INSERT INTO "run_wordings" VALUES(2,'a white wall');
INSERT INTO "run_wordings" VALUES(2,'a white wall a plate');
INSERT INTO "run_wordings" VALUES(2,'a white wall a window');
INSERT INTO "run_wordings" VALUES(2,'the plant is crimson');
INSERT INTO "run_wordings" VALUES(2,'the plant is crimson a window');
INSERT INTO "run_wordings" VALUES(2,'the wall is crimson');
INSERT INTO "run_wordings" VALUES(2,'the wall is crimson a window');
INSERT INTO "run_wordings" VALUES(2,'the wall is white');
INSERT INTO "run_wordings" VALUES(2,'the wall is white a window');
INSERT INTO "run_wordings" VALUES(2,'there is a red plant');
INSERT INTO "run_wordings" VALUES(2,'there is a red plant a ceiling');
INSERT INTO "run_wordings" VALUES(2,'there is a red wall');
INSERT INTO "run_wordings" VALUES(2,'there is a red wall a ceiling');
INSERT INTO "run_wordings" VALUES(2,'there is a white wall');
INSERT INTO "run_wordings" VALUES(2,'there is a white wall a ceiling');
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, recipe TEXT NOT NULL, seed INTEGER NOT NULL, encoder TEXT NOT NULL,
    sampling TEXT NOT NULL, checkpoint TEXT NOT NULL, used_labels INTEGER NOT NULL, queries INTEGER NOT NULL,
    longest_video_seconds REAL NOT NULL, base_run INTEGER REFERENCES runs);
INSERT INTO "runs" VALUES(1,'base',0,'google/siglip-base-patch16-224@7fd15f0689c7','1 frame a second','b6ed725b4e81696f3bc104f715c7231a.safetensors',1,1,3.0,NULL);
INSERT INTO "runs" VALUES(2,'full',0,'google/siglip-base-patch16-224@7fd15f0689c7','1 frame a second','6f8c787081d2152c077a82bc83ed2f24.safetensors',1,1,3.0,1);
CREATE TABLE text_embeddings (
    encoder TEXT NOT NULL, text TEXT NOT NULL, embedding BLOB NOT NULL, PRIMARY KEY (encoder, text));
CREATE TABLE variant_sets (
    id INTEGER PRIMARY KEY, anchor TEXT NOT NULL, answer TEXT NOT NULL, made_by TEXT NOT NULL,
    UNIQUE (anchor, answer, made_by));
INSERT INTO "variant_sets" VALUES(1,'A red wall.','','v1 seed=0 positives=4 critics=0.75,0.75,0.15,5,0.5,0.5 resources=9588927cdd25e880; HuggingFaceTB/SmolLM2-135M-Instruct@12fd25f77366 bf16; cross-encoder/nli-MiniLM2-L6-H768@b95119ce93d3 bf16; sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4 bf16');
CREATE TABLE variants (
    set_id INTEGER NOT NULL REFERENCES variant_sets, position INTEGER NOT NULL, text TEXT NOT NULL,
    kind INTEGER NOT NULL, step INTEGER NOT NULL, component INTEGER NOT NULL, generator TEXT NOT NULL,
    parent INTEGER NOT NULL, mean_log_probability REAL, entailment REAL, rouge_l REAL, tree_distance REAL,
    rejection TEXT NOT NULL, s1 REAL NOT NULL, s2 REAL NOT NULL, weight REAL NOT NULL,
    PRIMARY KEY (set_id, position)) WITHOUT ROWID;
INSERT INTO "variants" VALUES(1,0,'A red wall.',0,0,0,'',-1,NULL,NULL,NULL,NULL,'',1.70732850395366148044e-01,5.45144960565034697452e-01,2.4342699294831646184e-01);
INSERT INTO "variants" VALUES(1,1,'A crimson wall.',1,1,4,'wordnet',0,NULL,9.91792321205139160156e-01,6.66666666666666629659e-01,NULL,'',1.5971729353543628882e-01,5.44678778179722433705e-01,2.27526527397101968608e-01);
INSERT INTO "variants" VALUES(1,2,'A red wall is painted red.',1,2,0,'language-model',0,-3.75464207492768764495e-01,NULL,6.66666666666666629659e-01,NULL,'adds or repeats "painted"',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,3,'The red wall is red.',1,2,0,'language-model',0,-8.78046101890504249176e-01,NULL,0.5,NULL,'adds or repeats "red"',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,4,'An orange wall is red.',1,2,0,'language-model',0,-8.76403888421399379637e-01,NULL,0.25,NULL,'adds or repeats "orange"',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,5,'There is a red wall.',1,2,0,'language-model',0,-8.98756571646247781615e-01,9.91151273250579833984e-01,0.75,3.33333333333333314829e-01,'',1.70732850395366148044e-01,5.42162983845439372387e-01,2.42095432210525540739e-01);
INSERT INTO "variants" VALUES(1,6,'On the wall, a red wall is painted.',1,2,0,'language-model',0,-1.06539356302131293929e+00,NULL,5.45454545454545414173e-01,NULL,'adds or repeats "wall"',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,7,'It is a red wall.',1,2,0,'language-model',0,-1.13637266946690429492e+00,9.81993436813354492187e-01,0.75,0.5,'O3: nearly repeats "There is a red wall."',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,8,'The red wall is worn by a person.',1,2,0,'language-model',0,-7.6744642360135917336e-01,NULL,3.63636363636363646456e-01,NULL,'adds or repeats "person"',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,9,'An orange wall is worn by a person.',1,2,0,'language-model',0,-8.04406373947858854833e-01,NULL,1.81818181818181823228e-01,NULL,'adds or repeats "orange"',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,10,'The wall is crimson.',1,2,0,'language-model',1,-4.9682223198137104303e-01,9.89056229591369628906e-01,2.85714285714285698425e-01,0.5,'',2.24059101152465967032e-01,4.89672351899109681294e-01,2.86951047444056139834e-01);
INSERT INTO "variants" VALUES(1,11,'There is a wall that is crimson.',1,2,0,'language-model',1,-7.14937153644859657575e-01,9.88865256309509277343e-01,0.4,7.77777777777777790113e-01,'reads badly (10.6 nats less likely)',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,12,'Red walls are painted by a crimson person.',1,2,0,'language-model',1,-1.11091840703209698837e+00,NULL,1.81818181818181823228e-01,NULL,'adds or repeats "red"',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,13,'It is painted with a red wall.',1,2,0,'language-model',1,-1.37017475648058795201e+00,NULL,0.6,NULL,'adds or repeats "painted"',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,14,'A red plant.',2,1,1,'wordnet',0,NULL,0.0259143877774477,NULL,NULL,'',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,15,'A white wall.',2,1,4,'wordnet',0,NULL,4.95084677822887897491e-04,NULL,NULL,'',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,16,'A crimson plant.',2,1,1,'wordnet',1,NULL,0.0259143877774477,NULL,NULL,'',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,17,'There is a red plant.',2,2,1,'wordnet',5,NULL,0.0259143877774477,NULL,NULL,'',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,18,'There is a white wall.',2,2,4,'wordnet',5,NULL,4.95084677822887897491e-04,NULL,NULL,'',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,19,'The plant is crimson.',2,2,1,'wordnet',10,NULL,0.0259143877774477,NULL,NULL,'',0.0,0.0,0.0);
INSERT INTO "variants" VALUES(1,20,'The wall is white.',2,2,4,'wordnet',10,NULL,4.95084677822887897491e-04,NULL,NULL,'',0.0,0.0,0.0);
CREATE TABLE videos (
    id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, fingerprint TEXT NOT NULL,
    duration_seconds REAL NOT NULL, decodable_seconds REAL NOT NULL);
INSERT INTO "videos" VALUES(1,'videos/blue.mp4','a48f8102486a3b6c6b4f4fcd12a7171a',3.0,3.0);
INSERT INTO "videos" VALUES(2,'videos/red.mp4','66cbc7ced98cef51419eb279490682ae',3.0,3.0);
CREATE TABLE words (
    set_id INTEGER NOT NULL REFERENCES variant_sets, position INTEGER NOT NULL, word TEXT NOT NULL,
    s1 REAL NOT NULL, component INTEGER NOT NULL,
    PRIMARY KEY (set_id, position)) WITHOUT ROWID;
INSERT INTO "words" VALUES(1,0,'A',6.43418076170296782123e-02,0);
INSERT INTO "words" VALUES(1,1,'red',1.5971729353543628882e-01,4);
INSERT INTO "words" VALUES(1,2,'wall',2.88139450033632504855e-01,1);
COMMIT;
