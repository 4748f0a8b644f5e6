<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model. No person has checked it. -->
<TS version="2.1" language="zh_CN">
<context>
    <name>Glossary</name>
    <message>
        <source>The original query, or anchor.</source>
        <translation>原始查询，即锚句。</translation>
    </message>
    <message>
        <source>A positive: the same meaning in other words.</source>
        <translation>正例：意思不变，换一种说法。</translation>
    </message>
    <message>
        <source>A negative: the original with one component changed, so that it is false.</source>
        <translation>负例：改动原句的一个成分，使其不再成立。</translation>
    </message>
    <message>
        <source>The change of N1, made in P2.</source>
        <translation>把 N1 的改动用在 P2 上。</translation>
    </message>
    <message>
        <source>The critic of meaning: a positive and the original must entail each other.</source>
        <translation>语义评判器：正例与原句必须互相蕴含。</translation>
    </message>
    <message>
        <source>The critic of difference: a positive must differ from the original in words or syntax.</source>
        <translation>差异评判器：正例的用词或句法必须与原句不同。</translation>
    </message>
    <message>
        <source>The critic of variety: of positives that are too alike, one stays.</source>
        <translation>多样性评判器：过于相似的正例只留一个。</translation>
    </message>
    <message>
        <source>How much of two texts is the same words in the same order, from 0 to 1.</source>
        <translation>两段文本中词语相同且顺序一致的比例，取值 0 到 1。</translation>
    </message>
    <message>
        <source>The overlap of a span with the true one, over their union. 1 is exact.</source>
        <translation>预测时段与真实时段的交集除以并集。1 表示完全吻合。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The model's logit for the wording at each moment. All curves share one scale.</source>
        <translation>模型在各时刻对该措辞给出的 logit。所有曲线共用同一刻度。</translation>
    </message>
    <message>
        <source>Dashed span</source>
        <translation>虚线时段</translation>
    </message>
    <message>
        <source>Weak evidence for a typed sentence: one of 19 unrelated sentences scores higher on this video.</source>
        <translation>手动输入的句子证据不足：19 个无关句子中，有句子在此视频上得分更高。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>The place of the right video, or text, among its rivals. 1 is best.</source>
        <translation>正确的视频或文本在候选中的名次。1 为最佳。</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>How alike two videos' mean frames are. 1 is the same.</source>
        <translation>两个视频的平均帧有多相似。1 表示相同。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>The softmax of a model's logits over the options. ▸ marks its answer.</source>
        <translation>模型对各选项的 logit 经 softmax 所得的值。▸ 标出模型的答案。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Attributes that mean similar things lie close together; the axes have no unit. Shapes are clusters, crosses were removed, and the inner and outer ring mark the base's and the enhanced model's choice.</source>
        <translation>意思相近的属性彼此靠近，坐标轴没有单位。形状表示所属的簇，叉号表示已剔除，内圈和外圈分别标出基线模型和增强模型的选择。</translation>
    </message>
    <message>
        <source>Logit</source>
        <translation>Logit</translation>
    </message>
    <message>
        <source>A model's score for a text on the video, over its temperature τ.</source>
        <translation>模型给文本与视频的匹配得分，除以其温度 τ。</translation>
    </message>
    <message>
        <source>How far the sentence's meaning moves without a word. A positive has that of the words it changed.</source>
        <translation>去掉一个词后句意偏移多少。正例的 S1 取自它改动的那些词。</translation>
    </message>
    <message>
        <source>How well a positive agrees with the other wordings.</source>
        <translation>正例与其他措辞的吻合程度。</translation>
    </message>
    <message>
        <source>S1 × S2, as a share of all wordings: the weight of a positive in the loss.</source>
        <translation>S1 × S2 在全部措辞中的占比，即正例在损失中的权重。</translation>
    </message>
    <message>
        <source>The loss of positive p against negative n. 0.69 is a tie; above it, n scores higher.</source>
        <translation>正例 p 相对于负例 n 的损失。0.69 为持平，更高则表示 n 得分更高。</translation>
    </message>
    <message>
        <source>The bridging loss: each positive's largest l(p, n), marked ▸, times its w, summed.</source>
        <translation>桥接损失：取每个正例最大的 l(p, n)（以 ▸ 标出），乘以其 w 后求和。</translation>
    </message>
    <message>
        <source>The weight of the bridging loss beside the model's own.</source>
        <translation>桥接损失相对于模型自身损失的权重。</translation>
    </message>
    <message>
        <source>How often the first span has an IoU of 0.5 or more. mIoU is the mean IoU.</source>
        <translation>首个时段的 IoU 不低于 0.5 的比例。mIoU 是 IoU 的均值。</translation>
    </message>
    <message>
        <source>How often the right video, or text, comes first. MdR and MnR are the median and mean rank.</source>
        <translation>正确的视频或文本排在第一的比例。MdR 和 MnR 是排名的中位数和均值。</translation>
    </message>
    <message>
        <source>A difference that is better, or worse, beyond chance. One with neither is not distinguishable.</source>
        <translation>差值显著更好或更差，并非偶然。没有这两种标记即为无法区分。</translation>
    </message>
    <message>
        <source>Blind rows</source>
        <translation>盲测行</translation>
    </message>
    <message>
        <source>What can be scored without reading the query, or without seeing the video.</source>
        <translation>不读查询或不看视频也能得到的分数。</translation>
    </message>
    <message>
        <source>Fixed, broken</source>
        <translation>改善、退化</translation>
    </message>
    <message>
        <source>The queries on which the enhanced model does better, and worse, than the base.</source>
        <translation>增强模型好于、差于基线模型的查询。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Conventions and notes</source>
        <translation>约定与说明</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The split “%1” as it is now</source>
        <translation>划分“%1”的当前内容</translation>
    </message>
</context>
<context>
    <name>RobustnessTables</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原句</translation>
    </message>
    <message>
        <source>Every query, as the dataset words it</source>
        <translation>全部查询，采用数据集的原有措辞</translation>
    </message>
    <message>
        <source>Original, paired</source>
        <translation>原句（配对）</translation>
    </message>
    <message>
        <source>Only the queries that have rewrites: compare the next two with this</source>
        <translation>仅含有改写的查询：后两列应与此列比较</translation>
    </message>
    <message>
        <source>Rewritten</source>
        <translation>改写</translation>
    </message>
    <message>
        <source>The mean over each query's rewrites</source>
        <translation>每个查询各条改写的均值</translation>
    </message>
    <message>
        <source>Worst wording</source>
        <translation>最差措辞</translation>
    </message>
    <message>
        <source>Each query's worst wording, the original included</source>
        <translation>每个查询表现最差的措辞，含原句</translation>
    </message>
    <message>
        <source>Hard negatives</source>
        <translation>难负例</translation>
    </message>
    <message>
        <source>How often the true text outscores one with a component changed</source>
        <translation>正确文本的得分高于改动了一个成分的文本的比例</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>预测一致性</translation>
    </message>
    <message>
        <source>Agreement with the original's prediction. A model that ignores the text scores 100</source>
        <translation>与原句的预测一致的程度。完全不看文本的模型也能得 100</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>not distinguishable</source>
        <translation>无法区分</translation>
    </message>
    <message>
        <source>too few videos to judge</source>
        <translation>视频太少，无法判断</translation>
    </message>
    <message>
        <source>%1; %2 fixed, %3 broken</source>
        <translation>%1；改善 %2 个，退化 %3 个</translation>
    </message>
    <message>
        <source>
%1, n = %2</source>
        <translation>
%1，n = %2</translation>
    </message>
    <message>
        <source>, %1 seeds</source>
        <translation>，%1 个种子</translation>
    </message>
    <message>
        <source>, %1 missing</source>
        <translation>，缺 %1 个</translation>
    </message>
    <message>
        <source>difference, paired</source>
        <translation>配对差值</translation>
    </message>
    <message>
        <source>Quoted from the paper: %1. Its data and rewrites are not this project's.</source>
        <translation>引自论文：%1。其数据和改写与本项目的不同。</translation>
    </message>
    <message>
        <source>quoted: %1</source>
        <translation>引用：%1</translation>
    </message>
    <message>
        <source>Test set “%1”. Queries: %2. Videos: %3. Brackets hold 95% intervals.</source>
        <translation>测试集“%1”。查询：%2。视频：%3。方括号内为 95% 置信区间。</translation>
    </message>
    <message>
        <source>Conventions: %1.</source>
        <translation>约定：%1。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Verdicts are corrected by Holm's method for the number of slices</source>
        <translation>结论已按切片数量用 Holm 方法校正</translation>
    </message>
    <message>
        <source>%1 %2 of %3.</source>
        <translation>%3：%1 %2。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>%1 Only %2.</source>
        <translation>%1仅限 %2。</translation>
    </message>
    <message>
        <source>%1 against %2: %3. %4 %5: %6, with %7 fixed and %8 broken.</source>
        <translation>%1 对比 %2：%3。%4 %5：%6，改善 %7 个，退化 %8 个。</translation>
    </message>
    <message>
        <source>%1: %2 is %3 as worded, %4 rewritten, and %5 at the worst wording.</source>
        <translation>%1：%2 在原句上为 %3，改写后为 %4，最差措辞下为 %5。</translation>
    </message>
    <message>
        <source>%1: %2 is %3. This set has no rewrites; freeze one that has.</source>
        <translation>%1：%2 为 %3。此测试集没有改写，请冻结一个含改写的测试集。</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Wording</source>
        <translation>措辞</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>增强</translation>
    </message>
    <message>
        <source>Among %1 videos</source>
        <translation>共 %1 个视频</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1
logit %2</source>
        <translation>%1
logit %2</translation>
    </message>
    <message>
        <source>a tie</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ 错误</translation>
    </message>
    <message>
        <source>base</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>enh.</source>
        <translation>增强</translation>
    </message>
    <message>
        <source>chosen by both</source>
        <translation>两者都选中</translation>
    </message>
    <message>
        <source>chosen by the base</source>
        <translation>基线模型选中</translation>
    </message>
    <message>
        <source>chosen by the enhanced</source>
        <translation>增强模型选中</translation>
    </message>
    <message>
        <source>“%1” is closer</source>
        <translation>“%1”更接近</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>The model's logit for the attribute on the video</source>
        <translation>模型给该属性与视频的 logit</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Enh.</source>
        <translation>增强</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1
Of “%2”, from %3</source>
        <translation>%1
属于“%2”，来自 %3</translation>
    </message>
    <message>
        <source>step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Logged in its training:</source>
        <translation>训练日志中的记录：</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>相对于 %1：%2</translation>
    </message>
    <message>
        <source>This wording has no such negative.</source>
        <translation>此措辞没有这类负例。</translation>
    </message>
    <message>
        <source>The weight of the words that this wording changed</source>
        <translation>此措辞所改动的词的权重</translation>
    </message>
    <message>
        <source>How well it agrees with the other wordings</source>
        <translation>与其他措辞的吻合程度</translation>
    </message>
    <message>
        <source>S1 × S2, as a share of all wordings</source>
        <translation>S1 × S2 在全部措辞中的占比</translation>
    </message>
    <message>
        <source>The loss against the negative that changes this component. 0.69 is a tie; above it the model prefers the negative.</source>
        <translation>相对于改动了该成分的负例的损失。0.69 为持平，更高则表示模型偏向负例。</translation>
    </message>
</context>
<context>
    <name>paralens::AgreementDialog</name>
    <message>
        <source>Agreement</source>
        <translation>审核一致性</translation>
    </message>
    <message>
        <source>Settle the disputes</source>
        <translation>裁决争议</translation>
    </message>
    <message>
        <source>No item is settled yet.</source>
        <translation>还没有已定论的条目。</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>审核员</translation>
    </message>
    <message>
        <source>Nobody has voted yet.</source>
        <translation>还没有人投票。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>on the items that both voted on</source>
        <translation>基于两人都投过票的条目</translation>
    </message>
    <message>
        <source>No two reviewers share an item yet.</source>
        <translation>还没有两位审核员审过同一条目。</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>without the audit</source>
        <translation>不含抽查</translation>
    </message>
    <message>
        <source>Critics</source>
        <translation>评判器</translation>
    </message>
    <message>
        <source>where a critic rejected, and where it kept</source>
        <translation>评判器拒绝的与保留的条目</translation>
    </message>
</context>
<context>
    <name>paralens::AgreementTables</name>
    <message>
        <source>No item has two votes yet. Make packages that overlap, and merge their votes.</source>
        <translation>还没有条目得到两票。请制作互有重叠的审核包，再合并投票。</translation>
    </message>
    <message>
        <source>Every shared vote is the same, so chance alone would agree always: kappa and alpha would divide by zero.</source>
        <translation>重叠条目上的投票全都相同，仅凭偶然也会完全一致：kappa 和 alpha 的分母为零。</translation>
    </message>
    <message>
        <source>No such item is settled yet.</source>
        <translation>这类条目还没有定论。</translation>
    </message>
    <message>
        <source>%1%  (%2 of %3)</source>
        <translation>%1%（%2/%3）</translation>
    </message>
    <message>
        <source>Agreement is undefined</source>
        <translation>一致性无定义</translation>
    </message>
    <message>
        <source>Raw agreement %1% · Krippendorff's alpha %2</source>
        <translation>原始一致率 %1% · Krippendorff's alpha %2</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>Items: %1 approved, %2 rejected, %3 in dispute, %4 open. With two votes or more: %5.</source>
        <translation>条目：通过 %1，拒绝 %2，有争议 %3，待定 %4。得到两票及以上：%5。</translation>
    </message>
    <message>
        <source>Kappa (of two reviewers) and alpha (of all) are 1 for full agreement, and 0 for what chance would give. Skips and rulings are not votes.</source>
        <translation>Kappa（两人之间）和 alpha（全体）为 1 表示完全一致，为 0 表示与偶然无异。跳过和裁决不算投票。</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>审核员</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>原始一致率</translation>
    </message>
    <message>
        <source>Cohen's kappa</source>
        <translation>Cohen's kappa</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>通过率</translation>
    </message>
    <message>
        <source>Of the settled items. The audit is left out.</source>
        <translation>基于已定论的条目，不含抽查。</translation>
    </message>
    <message>
        <source>Critic</source>
        <translation>评判器</translation>
    </message>
    <message>
        <source>People rejected too</source>
        <translation>人工也拒绝</translation>
    </message>
    <message>
        <source>Of its rejections in the audit. O2 and O3 reject for lack of novelty, which people may not mind.</source>
        <translation>基于抽查中它拒绝的条目。O2 和 O3 会因缺乏新意而拒绝，审核员未必在意这一点。</translation>
    </message>
    <message>
        <source>People approved too</source>
        <translation>人工也通过</translation>
    </message>
    <message>
        <source>Of the items of its kind that all the critics kept.</source>
        <translation>基于该类别中所有评判器都保留的条目。</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏判</translation>
    </message>
    <message>
        <source>Kept items that people rejected for a fault that this critic should find.</source>
        <translation>已保留、却被人工拒绝的条目，其问题本应由此评判器发现。</translation>
    </message>
</context>
<context>
    <name>paralens::AnswersView</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Option scores</source>
        <translation>选项得分</translation>
    </message>
    <message>
        <source>This query is no question.</source>
        <translation>此查询不是问答题。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>each option's share; ▸ is the model's answer</source>
        <translation>各选项的占比；▸ 为模型的答案</translation>
    </message>
</context>
<context>
    <name>paralens::AttributeMap</name>
    <message>
        <source>Map of the attributes</source>
        <translation>属性分布图</translation>
    </message>
</context>
<context>
    <name>paralens::AttributeView</name>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Filter attributes</source>
        <translation>筛选属性</translation>
    </message>
    <message>
        <source>Making attributes…</source>
        <translation>正在生成属性…</translation>
    </message>
    <message>
        <source>Imported predictions say nothing of attributes. Pick live models to see them.</source>
        <translation>导入的预测不含属性信息。请选择实时模型来查看。</translation>
    </message>
    <message>
        <source>This sentence gave no attributes. Name a thing or an action that a camera could see.</source>
        <translation>这个句子没有产生属性。请写出镜头能拍到的事物或动作。</translation>
    </message>
    <message>
        <source>the video picks one from each cluster, for training only</source>
        <translation>按视频从每个簇中选出一个，仅用于训练</translation>
    </message>
</context>
<context>
    <name>paralens::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>News</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>paralens::BulkDialog</name>
    <message>
        <source>Decide in bulk</source>
        <translation>批量判定</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Undecided items</source>
        <translation>未判定的条目</translation>
    </message>
    <message>
        <source>Of this original</source>
        <translation>当前原句下的</translation>
    </message>
    <message>
        <source>Of the whole list, as it is filtered</source>
        <translation>整个列表中的（按当前筛选）</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Reject: %1</source>
        <translation>拒绝：%1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Ticked: %1. Space takes a tick off. One undo takes them all back.</source>
        <translation>已勾选：%1。按空格键取消勾选。撤销一次即可全部撤回。</translation>
    </message>
</context>
<context>
    <name>paralens::BulkModel</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原句</translation>
    </message>
</context>
<context>
    <name>paralens::Card</name>
    <message>
        <source>What the symbols mean</source>
        <translation>符号的含义</translation>
    </message>
</context>
<context>
    <name>paralens::CaseCaption</name>
    <message>
        <source>The dataset withholds this query's label.</source>
        <translation>数据集未公开此查询的标签。</translation>
    </message>
    <message>
        <source>A typed sentence has no truth: it uses the selected video, %1, and each model's own top span.</source>
        <translation>手动输入的句子没有真值：以所选视频 %1 和各模型自己的最佳时段为准。</translation>
    </message>
    <message>
        <source>A question on %1. The right answer is “%2”.</source>
        <translation>关于 %1 的问题。正确答案是“%2”。</translation>
    </message>
    <message>
        <source>True of %1 in %2 spans.</source>
        <translation>在 %1 的 %2 个时段中成立。</translation>
    </message>
    <message>
        <source>True of %1 from %2 to %3 s.</source>
        <translation>在 %1 的 %2 至 %3 秒成立。</translation>
    </message>
    <message>
        <source>True of %1 as a whole.</source>
        <translation>对整个 %1 成立。</translation>
    </message>
    <message>
        <source>The variants are those of the test set “%1”.</source>
        <translation>变体来自测试集“%1”。</translation>
    </message>
    <message>
        <source>The first seed is shown.</source>
        <translation>显示的是第一个种子。</translation>
    </message>
    <message>
        <source>This wording was seen in training.</source>
        <translation>此措辞在训练中出现过。</translation>
    </message>
    <message>
        <source>This wording was not seen in training.</source>
        <translation>此措辞未在训练中出现。</translation>
    </message>
    <message>
        <source>The video was seen in training.</source>
        <translation>该视频在训练中出现过。</translation>
    </message>
    <message>
        <source>The video was not seen in training.</source>
        <translation>该视频未在训练中出现。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Live: the model has just scored these wordings, on the video's stored frames.</source>
        <translation>实时：模型刚刚用已存储的视频帧为这些措辞打了分。</translation>
    </message>
    <message>
        <source>Cached: these results were worked out when the demo was made.</source>
        <translation>缓存：这些结果是制作演示时算好的。</translation>
    </message>
    <message>
        <source>Imported: these results come from a file, and the model ran elsewhere.</source>
        <translation>导入：这些结果来自文件，模型是在别处运行的。</translation>
    </message>
    <message>
        <source>Base: %1 · Enhanced: %2</source>
        <translation>基线：%1 · 增强：%2</translation>
    </message>
    <message>
        <source>Weak evidence: where a span is dashed, an unrelated sentence scores higher on this video.</source>
        <translation>证据不足：时段为虚线时，表示有无关句子在此视频上得分更高。</translation>
    </message>
</context>
<context>
    <name>paralens::CaseModel</name>
    <message>
        <source>✗ broken: from %1 to %2</source>
        <translation>✗ 退化：从 %1 到 %2</translation>
    </message>
    <message>
        <source>✓ fixed: from %1 to %2</source>
        <translation>✓ 改善：从 %1 到 %2</translation>
    </message>
    <message>
        <source>the same: %1 and %2</source>
        <translation>持平：%1 与 %2</translation>
    </message>
    <message>
        <source>%1
Its worst wording: %2</source>
        <translation>%1
最差措辞：%2</translation>
    </message>
</context>
<context>
    <name>paralens::CasesPanel</name>
    <message>
        <source>Cases</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Filter cases</source>
        <translation>筛选案例</translation>
    </message>
    <message>
        <source>Cases, worst first</source>
        <translation>案例，最差的在前</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>Where the enhanced model loses most against the base</source>
        <translation>增强模型落后于基线模型最多的案例</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Any case of the test set, with its place among all</source>
        <translation>测试集中的任一案例，及其在全部案例中的位置</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Click any number of the robustness table to list its cases here, worst first.</source>
        <translation>点击鲁棒性表中的任一数字，即可在此列出其案例，最差的在前。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Cases: %1, worst first.</source>
        <translation>案例：%1 个，最差的在前。</translation>
    </message>
    <message>
        <source>None is broken.</source>
        <translation>没有案例退化。</translation>
    </message>
</context>
<context>
    <name>paralens::ColumnPicker</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Video's length</source>
        <translation>视频时长</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>List of spans</source>
        <translation>时段列表</translation>
    </message>
</context>
<context>
    <name>paralens::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4 over %5 seeds</source>
        <translation>%1：%2，%5 个种子的范围为 %3 至 %4</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
</context>
<context>
    <name>paralens::CurvesPage</name>
    <message>
        <source>Validation, on the original wording</source>
        <translation>验证结果（原句）</translation>
    </message>
    <message>
        <source>Losses: the model's own, and l(p, n) for each changed component</source>
        <translation>损失：模型自身的损失，及各改动成分的 l(p, n)</translation>
    </message>
    <message>
        <source>Losses of</source>
        <translation>损失所属配方</translation>
    </message>
    <message>
        <source>l(p, n) is 0.69 where a positive and its negative score alike, and 0 where it wins by far.</source>
        <translation>正例与其负例得分相同时 l(p, n) 为 0.69，正例遥遥领先时为 0。</translation>
    </message>
    <message>
        <source>Tick what to train, and press Train.</source>
        <translation>勾选要训练的内容，然后点击“训练”。</translation>
    </message>
    <message>
        <source>Nothing validated yet. That takes a split “val”, or 20 training videos. WSTAN and CNM are never validated.</source>
        <translation>尚无验证结果。验证需要名为“val”的划分，或 20 个训练视频。WSTAN 和 CNM 从不验证。</translation>
    </message>
    <message>
        <source>%1, in percent</source>
        <translation>%1（%）</translation>
    </message>
    <message>
        <source>the model's own</source>
        <translation>模型自身</translation>
    </message>
    <message>
        <source>Loss, in nats</source>
        <translation>损失（奈特）</translation>
    </message>
    <message>
        <source>Losses appear after the first epoch.</source>
        <translation>第一轮结束后显示损失。</translation>
    </message>
</context>
<context>
    <name>paralens::Decider</name>
    <message>
        <source>Saved as %1: %2</source>
        <translation>已保存，%1：%2</translation>
    </message>
    <message>
        <source>Saved as a negative: %1</source>
        <translation>已存为负例：%1</translation>
    </message>
    <message>
        <source>Saved as a positive: %1</source>
        <translation>已存为正例：%1</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Undone: %1 decisions</source>
        <translation>已撤销 %1 项判定</translation>
    </message>
    <message>
        <source>Reject for another reason</source>
        <translation>以其他理由拒绝</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>In your own words (optional)</source>
        <translation>用自己的话说明（可选）</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Save and accept</source>
        <translation>保存并接受</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>原句：%1</translation>
    </message>
    <message>
        <source>This makes a new version. The critics run again, and no vote on the old one carries over.</source>
        <translation>这会生成一个新版本。评判器将重新运行，旧版本上的投票不会沿用。</translation>
    </message>
    <message>
        <source>Saved as a new version: %1</source>
        <translation>已存为新版本：%1</translation>
    </message>
    <message>
        <source>Write a new one</source>
        <translation>新写一条</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Positive: it means the same</source>
        <translation>正例：意思相同</translation>
    </message>
    <message>
        <source>Negative: a wrong answer</source>
        <translation>负例：错误的答案</translation>
    </message>
    <message>
        <source>Negative: it is false of the clip</source>
        <translation>负例：与片段不符</translation>
    </message>
    <message>
        <source>Attribute: it can be seen in the clip</source>
        <translation>属性：在片段中看得到</translation>
    </message>
    <message>
        <source>It changes the</source>
        <translation>改动的成分</translation>
    </message>
    <message>
        <source>It is part of</source>
        <translation>所属对象</translation>
    </message>
    <message>
        <source>the whole scene</source>
        <translation>整个场景</translation>
    </message>
    <message>
        <source>Saved as a new item: %1</source>
        <translation>已存为新条目：%1</translation>
    </message>
    <message>
        <source>Saved as %1: %2 in all, which one undo takes back</source>
        <translation>已保存，%1：共 %2 条，撤销一次即可撤回</translation>
    </message>
</context>
<context>
    <name>paralens::DecisionBar</name>
    <message>
        <source>Yes, accept</source>
        <translation>是，接受</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>No:</source>
        <translation>否：</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Write new…</source>
        <translation>新写…</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>In bulk…</source>
        <translation>批量…</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Relabel as positive</source>
        <translation>改标为正例</translation>
    </message>
    <message>
        <source>Relabel as negative</source>
        <translation>改标为负例</translation>
    </message>
</context>
<context>
    <name>paralens::DemoMenu</name>
    <message>
        <source>&amp;Demo</source>
        <translation>演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Add this case to the tour</source>
        <translation>将此案例加入导览(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Present the tour</source>
        <translation>放映导览(&amp;P)</translation>
    </message>
    <message>
        <source>Pack a &amp;bundle…</source>
        <translation>制作演示包(&amp;B)…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Write an &amp;HTML report…</source>
        <translation>生成 HTML 报告(&amp;H)…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Open a bundle…</source>
        <translation>打开演示包(&amp;O)…</translation>
    </message>
    <message>
        <source>Demo bundles (*.pldemo)</source>
        <translation>演示包 (*.pldemo)</translation>
    </message>
    <message>
        <source>Pack a bundle</source>
        <translation>制作演示包</translation>
    </message>
    <message>
        <source>Write an HTML report</source>
        <translation>生成 HTML 报告</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>It holds the tour “%1” (cases: %2), the robustness table of the two models that are shown, their %3 worst cases and %4 random ones. Videos lose their names, sound and metadata, and no path or reviewer's name goes in. Your notes, and your names of models and test sets, do.</source>
        <translation>其中包含导览“%1”（%2 个案例）、当前两个模型的鲁棒性表，以及 %3 个最差案例和 %4 个随机案例。视频的名称、声音和元数据会被去除，也不含任何路径或审核员姓名。你的备注，以及你给模型和测试集起的名称，会保留在内。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>With the pretrained networks (up to 1.5 GB), so that new sentences run offline</source>
        <translation>附带预训练网络（最多 1.5 GB），以便离线运行新句子</translation>
    </message>
    <message>
        <source>It is written to %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>There is no table. %1</source>
        <translation>没有表格。%1</translation>
    </message>
</context>
<context>
    <name>paralens::DemoSession</name>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Type a sentence about this video, and press Enter.</source>
        <translation>输入一句描述此视频的话，然后按回车键。</translation>
    </message>
</context>
<context>
    <name>paralens::Desk</name>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove this typed or imported variant. Frozen test sets keep it</source>
        <translation>移除这个手动输入或导入的变体。已冻结的测试集仍会保留它</translation>
    </message>
    <message>
        <source>Add a variant of your own</source>
        <translation>添加自己的变体</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Text to video</source>
        <translation>文本检索视频</translation>
    </message>
    <message>
        <source>Video to text</source>
        <translation>视频检索文本</translation>
    </message>
    <message>
        <source>Video to video</source>
        <translation>视频检索视频</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Import log…</source>
        <translation>导入日志…</translation>
    </message>
    <message>
        <source>Show the losses that your own training logged</source>
        <translation>显示你自己训练时记录的损失</translation>
    </message>
</context>
<context>
    <name>paralens::EvidenceCard</name>
    <message>
        <source>Votes and critics</source>
        <translation>投票与评判器</translation>
    </message>
    <message>
        <source>&amp;Votes and critics</source>
        <translation>投票与评判器(&amp;V)</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hidden, so that you judge alone.
Press %1 to see them.</source>
        <translation>已隐藏，以便你独立判断。
按 %1 查看。</translation>
    </message>
    <message>
        <source>No item is selected.</source>
        <translation>未选择条目。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Settled by %1: %2</source>
        <translation>由 %1 裁决：%2</translation>
    </message>
    <message>
        <source>Nobody has voted on it.</source>
        <translation>还没有人对它投票。</translation>
    </message>
    <message>
        <source>A package holds no one else's votes.</source>
        <translation>审核包不含他人的投票。</translation>
    </message>
    <message>
        <source>Critics: have not seen it</source>
        <translation>评判器：尚未检查</translation>
    </message>
    <message>
        <source>Critics: no objection</source>
        <translation>评判器：无异议</translation>
    </message>
    <message>
        <source>Critics: %1</source>
        <translation>评判器：%1</translation>
    </message>
    <message>
        <source>Generator: %1</source>
        <translation>生成器：%1</translation>
    </message>
</context>
<context>
    <name>paralens::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>A folder for the new project</source>
        <translation>选择新项目的文件夹</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>打开项目文件夹</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Forget these</source>
        <translation>清除记录(&amp;F)</translation>
    </message>
</context>
<context>
    <name>paralens::FilterBox</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
</context>
<context>
    <name>paralens::FolderPair</name>
    <message>
        <source>Videos here</source>
        <translation>本机的视频</translation>
    </message>
    <message>
        <source>Videos on the server</source>
        <translation>服务器上的视频</translation>
    </message>
</context>
<context>
    <name>paralens::GlossaryDialog</name>
    <message>
        <source>Symbols</source>
        <translation>符号说明</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Filter symbols</source>
        <translation>筛选符号</translation>
    </message>
</context>
<context>
    <name>paralens::GridForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Approved variants only</source>
        <translation>仅用审核通过的变体</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Generators of variants</source>
        <translation>变体生成器</translation>
    </message>
    <message>
        <source>The recipe that did best for each model on validation data</source>
        <translation>各模型在验证数据上表现最好的配方</translation>
    </message>
    <message>
        <source>Each model's own</source>
        <translation>各模型的默认设置</translation>
    </message>
    <message>
        <source>MiniLM, tuned</source>
        <translation>MiniLM（微调）</translation>
    </message>
    <message>
        <source>MiniLM, frozen</source>
        <translation>MiniLM（冻结）</translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation>LSTM</translation>
    </message>
    <message>
        <source>Of the models for grounding and for questions</source>
        <translation>适用于定位模型和问答模型</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Text side</source>
        <translation>文本端</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>adapter</source>
        <translation>适配器</translation>
    </message>
</context>
<context>
    <name>paralens::GroundingView</name>
    <message>
        <source>Grounding</source>
        <translation>定位</translation>
    </message>
    <message>
        <source>Negatives in every form</source>
        <translation>各句式的负例</translation>
    </message>
    <message>
        <source>base above, enhanced below; click a span to loop it</source>
        <translation>上为基线，下为增强；点击时段可循环播放</translation>
    </message>
</context>
<context>
    <name>paralens::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>They stay where they are</source>
        <translation>文件保留在原处</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>A dataset's annotations, or a table of your own</source>
        <translation>数据集的标注，或你自己的表格</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>As the file or its name says; otherwise train</source>
        <translation>按文件内容或文件名；否则为 train</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>.npy, .npz, HDF5 or safetensors, in place of videos</source>
        <translation>.npy、.npz、HDF5 或 safetensors，用来代替视频</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Without timestamps: seconds a row, or “whole” if rows are spread over each video</source>
        <translation>没有时间戳时：每行的秒数；若各行均匀覆盖整个视频，则填“whole”</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Text encoder</source>
        <translation>文本编码器</translation>
    </message>
    <message>
        <source>If one matches them: siglip, a CLIP folder, or a worker</source>
        <translation>如有与特征匹配的：siglip、CLIP 文件夹或工作进程</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Rewrites and negatives from people or another generator</source>
        <translation>人工编写或其他生成器生成的改写和负例</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>A new or existing project folder</source>
        <translation>新的或已有的项目文件夹</translation>
    </message>
</context>
<context>
    <name>paralens::ImportFlow</name>
    <message>
        <source>Project %1</source>
        <translation>项目 %1</translation>
    </message>
    <message>
        <source>The project is in %1.</source>
        <translation>项目位于 %1。</translation>
    </message>
</context>
<context>
    <name>paralens::ImportNotesModel</name>
    <message>
        <source>Clipped</source>
        <translation>已截取</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Video missing</source>
        <translation>缺少视频</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Train and test overlap</source>
        <translation>训练与测试重叠</translation>
    </message>
    <message>
        <source>No prediction</source>
        <translation>没有预测</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>What</source>
        <translation>情况</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>paralens::ImportReportDialog</name>
    <message>
        <source>%1 in “%2”</source>
        <translation>“%2”中 %1 个</translation>
    </message>
    <message>
        <source>Videos added: %1.</source>
        <translation>新增视频：%1。</translation>
    </message>
    <message>
        <source>Videos with new features: %1.</source>
        <translation>有新特征的视频：%1。</translation>
    </message>
    <message>
        <source>Lengths, paths or splits read: %1.</source>
        <translation>已读取的时长、路径或划分：%1。</translation>
    </message>
    <message>
        <source>Queries imported: %1.</source>
        <translation>已导入查询：%1。</translation>
    </message>
    <message>
        <source>Already there: %1.</source>
        <translation>已存在：%1。</translation>
    </message>
    <message>
        <source>Moved to another split: %1.</source>
        <translation>移至其他划分：%1。</translation>
    </message>
    <message>
        <source>Clipped: %1.</source>
        <translation>已截取：%1。</translation>
    </message>
    <message>
        <source>Set aside: %1.</source>
        <translation>已搁置：%1。</translation>
    </message>
    <message>
        <source>Variants added: %1.</source>
        <translation>新增变体：%1。</translation>
    </message>
    <message>
        <source>Loss records: %1.</source>
        <translation>损失记录：%1。</translation>
    </message>
    <message>
        <source>%1 was there already, and covers %2 of %3 wordings.</source>
        <translation>%1 已存在，覆盖 %3 条措辞中的 %2 条。</translation>
    </message>
    <message>
        <source>%1 covers %2 of %3 wordings.</source>
        <translation>%1 覆盖 %3 条措辞中的 %2 条。</translation>
    </message>
    <message>
        <source>Nothing was new.</source>
        <translation>没有新内容。</translation>
    </message>
    <message>
        <source>Import report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>Filter the notes</source>
        <translation>筛选说明</translation>
    </message>
</context>
<context>
    <name>paralens::ItemCard</name>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原句</translation>
    </message>
    <message>
        <source>The item and its question</source>
        <translation>条目及其问题</translation>
    </message>
    <message>
        <source>%1
Right answer: %2</source>
        <translation>%1
正确答案：%2</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1/%2 · %3</translation>
    </message>
    <message>
        <source>there is no video: judge by the original alone, or skip</source>
        <translation>没有视频：请仅依据原句判断，或跳过</translation>
    </message>
    <message>
        <source>the whole clip loops</source>
        <translation>循环播放整个片段</translation>
    </message>
    <message>
        <source>the true span loops: %1 to %2 s of %3</source>
        <translation>循环播放真实时段：%3 的 %1 至 %2 秒</translation>
    </message>
    <message>
        <source>Your verdict here settles the dispute. The votes are kept.</source>
        <translation>你在此处的判定即为争议的裁决。原有投票会保留。</translation>
    </message>
    <message>
        <source>Your vote: %1. A new one replaces it.</source>
        <translation>你的投票：%1。再次投票会取代它。</translation>
    </message>
    <message>
        <source>It was relabelled.</source>
        <translation>它的标签已更改。</translation>
    </message>
    <message>
        <source>It is a new version of “%1”</source>
        <translation>它是“%1”的新版本。</translation>
    </message>
    <message>
        <source>It waits for the critics.</source>
        <translation>正在等待评判器检查。</translation>
    </message>
    <message>
        <source>The critics will see it once your votes are merged.</source>
        <translation>你的投票合并后，评判器才会检查它。</translation>
    </message>
    <message>
        <source>The critics pass it.</source>
        <translation>评判器已通过。</translation>
    </message>
    <message>
        <source>The critics object: %1.</source>
        <translation>评判器有异议：%1。</translation>
    </message>
    <message>
        <source>Nothing is up for review yet. Choose File &gt; Add variants to the queue.</source>
        <translation>还没有待审核的内容。请选择“文件 &gt; 将变体加入队列”。</translation>
    </message>
    <message>
        <source>No item matches the search and the kind.</source>
        <translation>没有符合搜索词和类别的条目。</translation>
    </message>
    <message>
        <source>No item that matches the search and the kind is left to decide.</source>
        <translation>符合搜索词和类别的条目都已判定。</translation>
    </message>
    <message>
        <source>No dispute is open.</source>
        <translation>没有待裁决的争议。</translation>
    </message>
    <message>
        <source>Nothing is left to decide here. All is saved.</source>
        <translation>这里已没有待判定的条目。全部已保存。</translation>
    </message>
    <message>
        <source>Left under %1: %2</source>
        <translation>“%1”中还剩：%2</translation>
    </message>
    <message>
        <source>View &gt; Agreement sums up the votes.</source>
        <translation>“视图 &gt; 审核一致性”可汇总投票。</translation>
    </message>
    <message>
        <source>File &gt; Export votes makes the file to send back.</source>
        <translation>“文件 &gt; 导出投票”可生成要发回的文件。</translation>
    </message>
</context>
<context>
    <name>paralens::JobBar</name>
    <message>
        <source>Runs on the GPU (CUDA), in %1</source>
        <translation>在 GPU（CUDA）上运行，精度 %1</translation>
    </message>
    <message>
        <source>Runs on the CPU, in %1</source>
        <translation>在 CPU 上运行，精度 %1</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resume indexing</source>
        <translation>继续建立索引</translation>
    </message>
    <message>
        <source>Videos indexed: %1 of %2, at %3</source>
        <translation>已索引视频：%1/%2，%3</translation>
    </message>
</context>
<context>
    <name>paralens::JobDialog</name>
    <message>
        <source>Pack a job</source>
        <translation>打包作业</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>If empty, the job gets copies of those that it needs</source>
        <translation>留空则把所需视频复制到作业中</translation>
    </message>
    <message>
        <source>Job's folder</source>
        <translation>作业文件夹</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新的或空的文件夹</translation>
    </message>
    <message>
        <source>&amp;Index videos: %1 left</source>
        <translation>索引视频(&amp;I)：剩余 %1 个</translation>
    </message>
    <message>
        <source>&amp;Rewrite queries</source>
        <translation>改写查询(&amp;R)</translation>
    </message>
    <message>
        <source>Split to rewrite</source>
        <translation>要改写的划分</translation>
    </message>
    <message>
        <source>All imported queries</source>
        <translation>全部导入的查询</translation>
    </message>
    <message>
        <source>&amp;Train this grid</source>
        <translation>训练此网格(&amp;T)</translation>
    </message>
    <message>
        <source>A job is a folder with the work that this project still lacks, and only what that work reads. A grid brings along the indexing and rewriting that it needs.

Copy the folder to a server, run it there, and merge the results here.</source>
        <translation>作业是一个文件夹，含有本项目尚未完成的工作，以及这些工作所需的输入。网格会带上它需要的索引和改写。

请把文件夹复制到服务器，在那里运行，再在这里合并结果。</translation>
    </message>
    <message>
        <source>Packed %1, of %2. Videos to index: %3. Queries to rewrite: %4. Trainings: %5.
Copy it to the server. There, use “paralens run %6”, or “paralens submit %6” with Slurm.</source>
        <translation>已打包 %1，大小 %2。待索引视频：%3。待改写查询：%4。训练：%5。
请复制到服务器，在那里使用“paralens run %6”，或通过 Slurm 使用“paralens submit %6”。</translation>
    </message>
    <message>
        <source>Packing a job</source>
        <translation>打包作业</translation>
    </message>
</context>
<context>
    <name>paralens::JobModel</name>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>✓ done</source>
        <translation>✓ 完成</translation>
    </message>
    <message>
        <source>✗ failed</source>
        <translation>✗ 失败</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>paralens::JobsPanel</name>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop the selected job, and those that wait behind it. What is finished is kept</source>
        <translation>停止所选任务及排在其后的任务。已完成的部分会保留</translation>
    </message>
    <message>
        <source>Filter jobs</source>
        <translation>筛选任务</translation>
    </message>
    <message>
        <source>Imports, indexing, training and exports are listed here.</source>
        <translation>导入、索引、训练和导出任务会列在这里。</translation>
    </message>
</context>
<context>
    <name>paralens::Lanes</name>
    <message>
        <source>Grounding lanes</source>
        <translation>定位轨道</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>true span</source>
        <translation>真实时段</translation>
    </message>
    <message>
        <source>the question's span</source>
        <translation>问题所涉时段</translation>
    </message>
    <message>
        <source>no true span</source>
        <translation>没有真实时段</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source> (seen)</source>
        <translation>（见过）</translation>
    </message>
    <message>
        <source>The enhanced model goes here. Press Train, or pick one.</source>
        <translation>增强模型显示在这里。请点击“训练”，或选择一个。</translation>
    </message>
    <message>
        <source>This model gives no span.</source>
        <translation>此模型不输出时段。</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>弱</translation>
    </message>
    <message>
        <source>%1: %2 to %3 s, score %4</source>
        <translation>%1：%2 至 %3 秒，得分 %4</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>增强</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基线</translation>
    </message>
</context>
<context>
    <name>paralens::LibraryModel</name>
    <message>
        <source>typed</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>no video</source>
        <translation>无视频</translation>
    </message>
    <message>
        <source>features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>not indexed</source>
        <translation>未索引</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>paralens::LibraryPanel</name>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Filter videos and queries</source>
        <translation>筛选视频和查询</translation>
    </message>
    <message>
        <source>Videos and queries</source>
        <translation>视频和查询</translation>
    </message>
    <message>
        <source>Remove typed sentence</source>
        <translation>移除手动输入的句子</translation>
    </message>
    <message>
        <source>Videos: %1. Queries: %2.</source>
        <translation>视频：%1。查询：%2。</translation>
    </message>
    <message>
        <source>Drop videos or features on this window, and a dataset's annotations if you have them.</source>
        <translation>请把视频或特征拖到此窗口；如有数据集标注，可一并拖入。</translation>
    </message>
</context>
<context>
    <name>paralens::LossView</name>
    <message>
        <source>Loss weights</source>
        <translation>损失权重</translation>
    </message>
    <message>
        <source>S1 of each word</source>
        <translation>各词的 S1</translation>
    </message>
    <message>
        <source>Weighing the words…</source>
        <translation>正在计算词的权重…</translation>
    </message>
    <message>
        <source>These variants were not generated here, so they have no weights. A model's loss log shows on the queries that it was trained on.</source>
        <translation>这些变体不是在这里生成的，因此没有权重。模型的损失日志只显示在它训练过的查询上。</translation>
    </message>
    <message>
        <source>no negative could be made, so there is no loss; try more common words</source>
        <translation>无法生成负例，因此没有损失；请试试更常用的词</translation>
    </message>
    <message>
        <source>base %1</source>
        <translation>基线 %1</translation>
    </message>
    <message>
        <source>enhanced %1</source>
        <translation>增强 %1</translation>
    </message>
    <message>
        <source> (logged)</source>
        <translation>（有日志）</translation>
    </message>
    <message>
        <source>no loss from these models for this query</source>
        <translation>这些模型对此查询没有损失值</translation>
    </message>
    <message>
        <source>▸ marks the max. Σ w·max: %1</source>
        <translation>▸ 标出最大值。Σ w·max：%1</translation>
    </message>
</context>
<context>
    <name>paralens::MainWindow</name>
    <message>
        <source>%1 – ParaLens</source>
        <translation>%1 – ParaLens</translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <translation>评估(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Robustness table</source>
        <translation>鲁棒性表(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Worst regressions</source>
        <translation>退化最严重的案例(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>A ra&amp;ndom case</source>
        <translation>随机案例(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Freeze or export a test set…</source>
        <translation>冻结或导出测试集(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Import another model's results…</source>
        <translation>导入其他模型的结果(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Attach a live model…</source>
        <translation>接入实时模型(&amp;A)…</translation>
    </message>
    <message>
        <source>Export a training &amp;pack…</source>
        <translation>导出训练包(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Player</source>
        <translation>播放器(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;revious frame</source>
        <translation>上一帧(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next frame</source>
        <translation>下一帧(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Symbols</source>
        <translation>符号说明(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About ParaLens</source>
        <translation>关于 ParaLens(&amp;A)</translation>
    </message>
    <message>
        <source>About ParaLens</source>
        <translation>关于 ParaLens</translation>
    </message>
    <message>
        <source>ParaLens %1 asks whether a video-language model understands a sentence, or only its wording. It is free software, under the GNU GPL, version 3 or later. Its Chinese translation was made by a language model.</source>
        <translation>ParaLens %1 用来检验视频语言模型是真的理解了句子，还是只认得它的措辞。它是自由软件，依据 GNU GPL 第 3 版或更新版本发布。中文翻译由语言模型完成。</translation>
    </message>
    <message>
        <source>The training pack is in %1.</source>
        <translation>训练包位于 %1。</translation>
    </message>
</context>
<context>
    <name>paralens::ModelMenu</name>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Type a &amp;query</source>
        <translation>输入查询(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>E&amp;xperiments…</source>
        <translation>实验(&amp;X)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;What ran, and how it differs from the paper</source>
        <translation>运行详情及与论文的差异(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Sampling</source>
        <translation>采样(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Encoder</source>
        <translation>编码器(&amp;E)</translation>
    </message>
    <message>
        <source>SigLIP (the default)</source>
        <translation>SigLIP（默认）</translation>
    </message>
    <message>
        <source>SigLIP or CLIP from a folder…</source>
        <translation>文件夹中的 SigLIP 或 CLIP…</translation>
    </message>
    <message>
        <source>What ran</source>
        <translation>运行详情</translation>
    </message>
</context>
<context>
    <name>paralens::ModelPicker</name>
    <message>
        <source>Base</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>增强</translation>
    </message>
    <message>
        <source>%1: imported results</source>
        <translation>%1：导入的结果</translation>
    </message>
    <message>
        <source>%1: a live worker</source>
        <translation>%1：实时工作进程</translation>
    </message>
    <message>
        <source>%1, untrained</source>
        <translation>%1，未训练</translation>
    </message>
    <message numerus="yes">
        <source>on %n labelled queries</source>
        <translation>
            <numerusform>用 %n 条有标签查询训练</numerusform>
        </translation>
    </message>
    <message>
        <source>adapter without the plug-in</source>
        <translation>适配器，不含插件</translation>
    </message>
    <message numerus="yes">
        <source>adapter and plug-in, on %n labelled queries</source>
        <translation>
            <numerusform>适配器加插件，用 %n 条有标签查询训练</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>adapter and plug-in, on %n typed sentences, no labels</source>
        <translation>
            <numerusform>适配器加插件，用 %n 个手动输入的句子训练，无标签</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>paralens::PathField</name>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
</context>
<context>
    <name>paralens::Player</name>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pick a video at the left.</source>
        <translation>请在左侧选择视频。</translation>
    </message>
    <message>
        <source>No file is imported for this video.</source>
        <translation>此视频的文件尚未导入。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>paralens::PredictionsDialog</name>
    <message>
        <source>Import another model's results</source>
        <translation>导入其他模型的结果</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Replace its earlier seeds</source>
        <translation>替换它此前的种子</translation>
    </message>
    <message>
        <source>Run your model on an exported test set, or on the dataset's own file, and import what it wrote.</source>
        <translation>用你的模型运行导出的测试集或数据集自带的文件，再导入其输出。</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>One file for each seed</source>
        <translation>每个种子一个文件</translation>
    </message>
    <message>
        <source>Made on</source>
        <translation>预测对象</translation>
    </message>
    <message>
        <source>The test set “%1”</source>
        <translation>测试集“%1”</translation>
    </message>
    <message>
        <source>The original queries of “%1”</source>
        <translation>“%1”的原始查询</translation>
    </message>
    <message>
        <source>The queries that are imported with them</source>
        <translation>随同导入的查询</translation>
    </message>
    <message>
        <source>Loss log</source>
        <translation>损失日志</translation>
    </message>
    <message>
        <source>Written by the Python adapter in training (optional)</source>
        <translation>训练时由 Python 适配器写出（可选）</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A name for it</source>
        <translation>给它起个名称</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>The model on its own</source>
        <translation>单独的模型</translation>
    </message>
    <message>
        <source>The base of a pair</source>
        <translation>一对模型中的基线模型</translation>
    </message>
    <message>
        <source>The enhanced one of a pair</source>
        <translation>一对模型中的增强模型</translation>
    </message>
</context>
<context>
    <name>paralens::PresentationWindow</name>
    <message>
        <source>Presentation – ParaLens</source>
        <translation>放映 – ParaLens</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Type a sentence</source>
        <translation>输入句子</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Your own sentences run live</source>
        <translation>可实时运行你自己的句子</translation>
    </message>
    <message>
        <source>Cached cases only</source>
        <translation>仅限缓存的案例</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Describe a moment of this video</source>
        <translation>用英文描述此视频中的某一时刻</translation>
    </message>
    <message>
        <source>Run live</source>
        <translation>实时运行</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Your video…</source>
        <translation>你的视频…</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 上一个</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>下一个 ›</translation>
    </message>
    <message>
        <source>What ran (I)</source>
        <translation>运行详情 (I)</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>Random case (R)</source>
        <translation>随机案例 (R)</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Worst cases (W)</source>
        <translation>最差案例 (W)</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Table (T)</source>
        <translation>表格 (T)</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>%1 – ParaLens</source>
        <translation>%1 – ParaLens</translation>
    </message>
    <message>
        <source>Cached. Queries: %1. Videos: %2.</source>
        <translation>缓存结果。查询：%1。视频：%2。</translation>
    </message>
    <message>
        <source>Your own case</source>
        <translation>你自己的案例</translation>
    </message>
    <message>
        <source>Case %1 of %2, chosen by the presenter</source>
        <translation>演示者挑选的案例 %1/%2</translation>
    </message>
    <message>
        <source>Case %1 of %2 drawn at random</source>
        <translation>随机抽取的案例 %1/%2</translation>
    </message>
    <message>
        <source>Regression %1 of the worst %2</source>
        <translation>退化最严重的案例 %1/%2</translation>
    </message>
    <message>
        <source>Case %1 of the worst %2</source>
        <translation>最差案例 %1/%2</translation>
    </message>
    <message>
        <source>Try a negation, swapped roles, nonsense, or something that is not in the video. Nothing that you do here is kept.</source>
        <translation>试试否定句、角色互换、无意义的话，或视频里没有的东西。这里的操作都不会保存。</translation>
    </message>
    <message>
        <source>The selected wording is the one that costs most. The order is by the mean over all seeds.</source>
        <translation>选中的是失分最多的措辞。案例按所有种子的均值排序。</translation>
    </message>
    <message>
        <source>It was drawn from all cases of the primary figure, whatever its result.</source>
        <translation>它是从主要指标的全部案例中抽取的，与结果好坏无关。</translation>
    </message>
    <message>
        <source>No case is worse than another on the primary figure.</source>
        <translation>在主要指标上，各案例没有高下之分。</translation>
    </message>
    <message>
        <source>On the primary figure, the enhanced model is worse on no case.</source>
        <translation>在主要指标上，增强模型没有任何案例更差。</translation>
    </message>
    <message>
        <source>A video of your own</source>
        <translation>你自己的视频</translation>
    </message>
</context>
<context>
    <name>paralens::PresentedViews</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
</context>
<context>
    <name>paralens::ProbeState</name>
    <message>
        <source>subject</source>
        <translation>主语</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>动词</translation>
    </message>
    <message>
        <source>object</source>
        <translation>宾语</translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>修饰语</translation>
    </message>
    <message>
        <source>preposition</source>
        <translation>介词</translation>
    </message>
</context>
<context>
    <name>paralens::ProgressCard</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Items decided</source>
        <translation>已判定的条目</translation>
    </message>
    <message>
        <source>%1 of %2 settled</source>
        <translation>已裁决 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 audited</source>
        <translation>已抽查 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 decided</source>
        <translation>已判定 %1/%2</translation>
    </message>
    <message>
        <source>%1 accepted, %2 rejected, %3 skipped</source>
        <translation>接受 %1，拒绝 %2，跳过 %3</translation>
    </message>
    <message>
        <source>Your pace shows after five decisions</source>
        <translation>判定五次后显示你的速度</translation>
    </message>
    <message>
        <source>%1 s an item</source>
        <translation>每条 %1 秒</translation>
    </message>
    <message>
        <source>%1, about %2 min left</source>
        <translation>%1，约剩 %2 分钟</translation>
    </message>
    <message>
        <source>%1, about %2 h left</source>
        <translation>%1，约剩 %2 小时</translation>
    </message>
</context>
<context>
    <name>paralens::ProgressText</name>
    <message>
        <source>%1, about %2 s left</source>
        <translation>%1，约剩 %2 秒</translation>
    </message>
    <message>
        <source>%1, about %2 min left</source>
        <translation>%1，约剩 %2 分钟</translation>
    </message>
</context>
<context>
    <name>paralens::ProvenanceView</name>
    <message>
        <source>What ran</source>
        <translation>运行详情</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>Enhanced: %1</source>
        <translation>增强：%1</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Departures from the paper</source>
        <translation>与论文的差异</translation>
    </message>
</context>
<context>
    <name>paralens::QueryBar</name>
    <message>
        <source>Probe</source>
        <translation>探测</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Describe a moment of the selected video</source>
        <translation>用英文描述所选视频中的某一时刻</translation>
    </message>
    <message>
        <source>Robustness…</source>
        <translation>鲁棒性…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>训练中…</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>paralens::QueuePanel</name>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>What the critics kept, and what people wrote</source>
        <translation>评判器保留的，以及人工编写的</translation>
    </message>
    <message>
        <source>What you have skipped</source>
        <translation>你跳过的条目</translation>
    </message>
    <message>
        <source>A sample of what the critics rejected</source>
        <translation>从评判器拒绝的条目中抽取的样本</translation>
    </message>
    <message>
        <source>Where reviewers differ. This shows their votes</source>
        <translation>审核员意见不一的条目。这里会显示他们的投票</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the items and their originals</source>
        <translation>搜索条目及其原句</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>全部类别</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>paralens::RecipesPage</name>
    <message>
        <source>Quote the paper's figures</source>
        <translation>引用论文的数据</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>Stopped. Pick a test set to start again.</source>
        <translation>已停止。选择一个测试集即可重新开始。</translation>
    </message>
    <message>
        <source>The table appears once a training has finished.</source>
        <translation>训练完成后显示表格。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Under each recipe is its paired difference from the base: ✓ better, ✗ worse, and otherwise not distinguishable. Click a number to see its cases.</source>
        <translation>每个配方下方是它与基线的配对差值：✓ 更好，✗ 更差，其余为无法区分。点击数字可查看其案例。</translation>
    </message>
</context>
<context>
    <name>paralens::ResultTable</name>
    <message>
        <source>There is no enhanced model yet. Press Train, or pick one.</source>
        <translation>还没有增强模型。请点击“训练”，或选择一个。</translation>
    </message>
    <message>
        <source>This model does not give this.</source>
        <translation>此模型不提供这一项。</translation>
    </message>
</context>
<context>
    <name>paralens::RetrievalView</name>
    <message>
        <source>Retrieval</source>
        <translation>检索</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Base's top videos for %1</source>
        <translation>基线模型对 %1 的靠前视频</translation>
    </message>
    <message>
        <source>Enhanced's top videos for %1</source>
        <translation>增强模型对 %1 的靠前视频</translation>
    </message>
    <message>
        <source>There is no enhanced model yet</source>
        <translation>还没有增强模型</translation>
    </message>
    <message>
        <source>Ranking the videos…</source>
        <translation>正在为视频排名…</translation>
    </message>
    <message>
        <source>neither model ranks videos for this query</source>
        <translation>两个模型都不为此查询给视频排名</translation>
    </message>
    <message>
        <source>not comparable: the base ranks %1 videos, and the enhanced %2</source>
        <translation>不可比：基线模型为 %1 个视频排名，增强模型为 %2 个</translation>
    </message>
    <message>
        <source>only one video is indexed; import more to rank it among them</source>
        <translation>只索引了一个视频；导入更多视频才能排名</translation>
    </message>
    <message>
        <source>the true video's rank among %1</source>
        <translation>正确视频在 %1 个视频中的排名</translation>
    </message>
    <message>
        <source>the selected video's rank among %1</source>
        <translation>所选视频在 %1 个视频中的排名</translation>
    </message>
</context>
<context>
    <name>paralens::ReviewErrands</name>
    <message>
        <source>Add variants to the queue</source>
        <translation>将变体加入队列</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Imported variants and those that the critics kept are put up. Missing ones are made first.</source>
        <translation>导入的变体和评判器保留的变体将提交审核。缺少的会先生成。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>All imported queries</source>
        <translation>全部导入的查询</translation>
    </message>
    <message>
        <source>Queries, drawn at random</source>
        <translation>随机抽取的查询数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Critics' rejections to audit</source>
        <translation>抽查评判器拒绝的条数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>With attributes</source>
        <translation>包含属性</translation>
    </message>
    <message>
        <source>With each negative in every positive's form</source>
        <translation>包含每个负例在各正例句式下的形式</translation>
    </message>
    <message>
        <source>New items in the queue: %1.</source>
        <translation>队列中的新条目：%1。</translation>
    </message>
    <message>
        <source>Make review packages</source>
        <translation>制作审核包</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>制作</translation>
    </message>
    <message>
        <source>Each reviewer gets a share of the queue, with the guidelines and a trimmed clip of each true span. It needs no model, and holds nobody's votes.</source>
        <translation>每位审核员分得队列的一部分，并附有审核指南和每个真实时段的剪辑片段。审核包不需要模型，也不含任何人的投票。</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>审核员</translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation>姓名，用逗号分隔</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>A package, which opens in ParaLens</source>
        <translation>审核包，用 ParaLens 打开</translation>
    </message>
    <message>
        <source>A spreadsheet, with a folder of clips</source>
        <translation>电子表格，附片段文件夹</translation>
    </message>
    <message>
        <source>Whatever is in the queue</source>
        <translation>队列中的全部内容</translation>
    </message>
    <message>
        <source>Queries that all get</source>
        <translation>人人都审的查询</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>For %1: %2. Items: %3. Clips: %4.</source>
        <translation>给 %1：%2。条目：%3。片段：%4。</translation>
    </message>
    <message>
        <source>Queries without a clip: %1. %2</source>
        <translation>没有片段的查询：%1。%2</translation>
    </message>
    <message>
        <source>Merge votes</source>
        <translation>合并投票</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merging a file a second time changes nothing. You can also drop files on the window.</source>
        <translation>重复合并同一文件不会带来任何改变。也可以把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Exported votes, or filled-in spreadsheets</source>
        <translation>导出的投票，或填好的电子表格</translation>
    </message>
    <message>
        <source>%1, from %2. Votes new or changed: %3. Known already: %4. New texts: %5. Set aside: %6.</source>
        <translation>%1，来自 %2。新增或更改的投票：%3。已有：%4。新文本：%5。已搁置：%6。</translation>
    </message>
    <message>
        <source>Export votes</source>
        <translation>导出投票</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Send this file back to be merged. You can go on, and export again later.</source>
        <translation>请把此文件发回以便合并。你可以继续审核，稍后再次导出。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Votes written to %1: %2.</source>
        <translation>已写入 %1 的投票：%2。</translation>
    </message>
</context>
<context>
    <name>paralens::ReviewMenu</name>
    <message>
        <source>&amp;Review</source>
        <translation>审核(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Review this project's variants</source>
        <translation>审核本项目的变体(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Open a review package…</source>
        <translation>打开审核包(&amp;O)…</translation>
    </message>
    <message>
        <source>Review packages (*.plreview)</source>
        <translation>审核包 (*.plreview)</translation>
    </message>
    <message>
        <source>Open the project that these votes belong to, and then drop them on it.</source>
        <translation>请先打开这些投票所属的项目，再把它们拖入。</translation>
    </message>
</context>
<context>
    <name>paralens::ReviewSession</name>
    <message>
        <source>The new texts are saved, but still wait for the critics. %1</source>
        <translation>新文本已保存，但仍待评判器检查。%1</translation>
    </message>
    <message>
        <source>That decision is not saved. %1</source>
        <translation>该判定未能保存。%1</translation>
    </message>
</context>
<context>
    <name>paralens::ReviewStatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress of the job</source>
        <translation>任务进度</translation>
    </message>
</context>
<context>
    <name>paralens::ReviewWindow</name>
    <message>
        <source>Review of %1 – ParaLens</source>
        <translation>审核 %1 – ParaLens</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>The package is not open.</source>
        <translation>审核包未打开。</translation>
    </message>
    <message>
        <source>&amp;Decide</source>
        <translation>判定(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Add variants to the queue…</source>
        <translation>将变体加入队列(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Make review &amp;packages…</source>
        <translation>制作审核包(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Merge votes…</source>
        <translation>合并投票(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>&amp;Read the votes again</source>
        <translation>重新读取投票(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export votes…</source>
        <translation>导出投票(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Next item</source>
        <translation>下一条(&amp;N)</translation>
    </message>
    <message>
        <source>J</source>
        <translation>J</translation>
    </message>
    <message>
        <source>P&amp;revious item</source>
        <translation>上一条(&amp;R)</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Loop the span from its start</source>
        <translation>从头循环播放时段(&amp;L)</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>The &amp;models' outcomes, in the main window</source>
        <translation>在主窗口中查看模型结果(&amp;M)</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>&amp;Agreement</source>
        <translation>审核一致性(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>&amp;Guidelines and your name</source>
        <translation>审核指南与你的姓名(&amp;G)</translation>
    </message>
    <message>
        <source>Saved, and the critics pass it: %1</source>
        <translation>已保存，评判器已通过：%1</translation>
    </message>
    <message>
        <source>The critics object to “%1”: %2. Your vote stands unless you change it.</source>
        <translation>评判器对“%1”有异议：%2。除非你更改，你的投票依然有效。</translation>
    </message>
</context>
<context>
    <name>paralens::ReviewWords</name>
    <message>
        <source>Positive</source>
        <translation>正例</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>负例</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Meaning differs</source>
        <translation>意思不同</translation>
    </message>
    <message>
        <source>Detail differs</source>
        <translation>细节不同</translation>
    </message>
    <message>
        <source>True of the clip</source>
        <translation>与片段相符</translation>
    </message>
    <message>
        <source>Absurd</source>
        <translation>不合常理</translation>
    </message>
    <message>
        <source>Not visible</source>
        <translation>看不到</translation>
    </message>
    <message>
        <source>Wrong sense</source>
        <translation>词义有误</translation>
    </message>
    <message>
        <source>Bad grammar</source>
        <translation>语法错误</translation>
    </message>
    <message>
        <source>Too similar</source>
        <translation>过于相似</translation>
    </message>
    <message>
        <source>Bad original</source>
        <translation>原句有误</translation>
    </message>
    <message>
        <source>Other reason</source>
        <translation>其他理由</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Relabelled</source>
        <translation>已改标</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>抽查</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>争议</translation>
    </message>
    <message>
        <source>Content and grammar</source>
        <translation>内容与语法</translation>
    </message>
    <message>
        <source>O1, meaning</source>
        <translation>O1，语义</translation>
    </message>
    <message>
        <source>O2, form</source>
        <translation>O2，形式</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流畅度</translation>
    </message>
    <message>
        <source>O3, diversity</source>
        <translation>O3，多样性</translation>
    </message>
    <message>
        <source>Falsity of negatives</source>
        <translation>负例是否为假</translation>
    </message>
    <message>
        <source>Attribute visibility</source>
        <translation>属性可见性</translation>
    </message>
    <message>
        <source>Attribute O1, truth</source>
        <translation>属性 O1，真实性</translation>
    </message>
    <message>
        <source>Attribute O3, repeats</source>
        <translation>属性 O3，重复</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>rejected (%1)</source>
        <translation>拒绝（%1）</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1，“%2”</translation>
    </message>
    <message>
        <source>Is it visible in the clip?</source>
        <translation>在片段中看得到它吗？</translation>
    </message>
    <message>
        <source>Is it visible in the clip, as part of “%1”?</source>
        <translation>在片段中看得到它是“%1”的一部分吗？</translation>
    </message>
    <message>
        <source>Does it ask the same as the original?</source>
        <translation>它问的和原句一样吗？</translation>
    </message>
    <message>
        <source>Does it keep the meaning of the original?</source>
        <translation>它保留了原句的意思吗？</translation>
    </message>
    <message>
        <source>Is it a wrong answer about this clip?</source>
        <translation>对这个片段来说，它是错误答案吗？</translation>
    </message>
    <message>
        <source>Is it false of this clip?</source>
        <translation>它与这个片段不符吗？</translation>
    </message>
</context>
<context>
    <name>paralens::RewritingDialog</name>
    <message>
        <source>Generators</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>The grammar, helped by the language model</source>
        <translation>语法规则，辅以语言模型</translation>
    </message>
    <message>
        <source>The grammar and WordNet alone</source>
        <translation>仅用语法规则和 WordNet</translation>
    </message>
    <message>
        <source>The language model, shown examples</source>
        <translation>语言模型，附带示例</translation>
    </message>
    <message>
        <source>The paper's two prompts, and its critics as printed</source>
        <translation>论文的两条提示词及其原版评判器</translation>
    </message>
    <message>
        <source>Back-translation, with no critics</source>
        <translation>回译，不用评判器</translation>
    </message>
    <message>
        <source>A paraphrase in one step, with no critics</source>
        <translation>一步释义，不用评判器</translation>
    </message>
    <message>
        <source>The language model, with no critics</source>
        <translation>语言模型，不用评判器</translation>
    </message>
    <message>
        <source>Variants are made anew as they are needed. Those made with other settings stay stored.</source>
        <translation>变体会在需要时重新生成。用其他设置生成的变体仍会保留。</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>SmolLM2, 135M (the default)</source>
        <translation>SmolLM2，135M（默认）</translation>
    </message>
    <message>
        <source>A Llama or Qwen2 checkpoint in a folder</source>
        <translation>文件夹中的 Llama 或 Qwen2 检查点</translation>
    </message>
    <message>
        <source>A chat endpoint, to which this project's texts are sent</source>
        <translation>对话端点（本项目的文本会发送给它）</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>With config.json, tokenizer.json and safetensors</source>
        <translation>须含 config.json、tokenizer.json 和 safetensors</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Such as http://localhost:8080/v1. It stays out of the project</source>
        <translation>例如 http://localhost:8080/v1。不会存入项目</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Its name on that server</source>
        <translation>它在该服务器上的名称</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Forgotten when ParaLens closes. If empty, PARALENS_API_KEY</source>
        <translation>ParaLens 关闭后即清除。留空则使用 PARALENS_API_KEY</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>The prompt's text</source>
        <translation>提示词文本</translation>
    </message>
    <message>
        <source>Restore this prompt</source>
        <translation>还原此提示词</translation>
    </message>
    <message>
        <source>Take examples from training variants</source>
        <translation>从训练变体中选取示例</translation>
    </message>
</context>
<context>
    <name>paralens::RewritingMenu</name>
    <message>
        <source>&amp;Variants</source>
        <translation>变体(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Thresholds…</source>
        <translation>阈值(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Generators…</source>
        <translation>生成器(&amp;G)…</translation>
    </message>
</context>
<context>
    <name>paralens::RobustnessDialog</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>鲁棒性</translation>
    </message>
    <message>
        <source>Stopped. Pick a test set to start again.</source>
        <translation>已停止。选择一个测试集即可重新开始。</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>CSV, LaTeX and JSON tables, SVG and PDF figures, and a manifest that remakes them</source>
        <translation>CSV、LaTeX 和 JSON 表格，SVG 和 PDF 图，以及可重新生成它们的清单</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>约定</translation>
    </message>
    <message>
        <source>Robustness table</source>
        <translation>鲁棒性表</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Click a number to see its cases.</source>
        <translation>点击数字可查看其案例。</translation>
    </message>
    <message>
        <source>The tables, the figures and the manifest are in %1.</source>
        <translation>表格、图和清单位于 %1。</translation>
    </message>
</context>
<context>
    <name>paralens::RobustnessPanel</name>
    <message>
        <source>Slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Filter slices</source>
        <translation>筛选切片</translation>
    </message>
    <message>
        <source>green is above the model's own figure on the whole set and red below, in full at %1 points; only ✓ and ✗ are verdicts</source>
        <translation>绿色高于该模型在整个测试集上的数值，红色则低于，相差 %1 个百分点时最深；只有 ✓ 和 ✗ 才是结论</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
</context>
<context>
    <name>paralens::ServersMenu</name>
    <message>
        <source>&amp;Server</source>
        <translation>服务器(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pack a job…</source>
        <translation>打包作业(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Merge a job's results…</source>
        <translation>合并作业结果(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Attach a live model through ssh…</source>
        <translation>通过 ssh 接入实时模型(&amp;A)…</translation>
    </message>
    <message>
        <source>Open the project that packed this job, and then drop the results on it.</source>
        <translation>请先打开打包此作业的项目，再把结果拖到窗口上。</translation>
    </message>
    <message>
        <source>Merge a job's results</source>
        <translation>合并作业结果</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Merge what has come back so far, and again when there is more: a second time changes nothing. You can also drop the folder on the window.</source>
        <translation>合并目前已返回的结果，有新结果时可再次合并：重复合并不会改变任何内容。也可以把文件夹拖到窗口上。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The job's folder, or its folder “results”</source>
        <translation>作业文件夹，或其中的“results”文件夹</translation>
    </message>
    <message>
        <source>Do not wait for trainings that are missing</source>
        <translation>不等待缺失的训练</translation>
    </message>
    <message>
        <source>Merging results</source>
        <translation>正在合并结果</translation>
    </message>
    <message>
        <source>Merged. Videos indexed: %1. Queries rewritten: %2. Trainings: %3.</source>
        <translation>已合并。已索引视频：%1。已改写查询：%2。训练：%3。</translation>
    </message>
    <message>
        <source>There was nothing new to merge.</source>
        <translation>没有可合并的新内容。</translation>
    </message>
    <message>
        <source>Parts with no result yet: %1 of %2. Submit the job again, and only those are run.</source>
        <translation>尚无结果的部分：%1 个，共 %2 个。再次提交作业时只会运行这些部分。</translation>
    </message>
    <message>
        <source>Trainings that wait for an earlier one: %1.</source>
        <translation>等待先前训练的训练：%1。</translation>
    </message>
</context>
<context>
    <name>paralens::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Networks run on</source>
        <translation>网络运行于</translation>
    </message>
    <message>
        <source>The GPU, if there is one</source>
        <translation>GPU（如果有）</translation>
    </message>
    <message>
        <source>The CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1% of the screen's own scale</source>
        <translation>屏幕自身缩放的 %1%</translation>
    </message>
    <message>
        <source>The theme changes at once, and the rest when ParaLens next starts. The Chinese translation was made by a language model, and no person has checked it.</source>
        <translation>主题立即生效，其余设置在 ParaLens 下次启动时生效。中文翻译由语言模型完成，未经人工审校。</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
</context>
<context>
    <name>paralens::SimilarVideosView</name>
    <message>
        <source>Similar videos</source>
        <translation>相似视频</translation>
    </message>
    <message>
        <source>Filter videos</source>
        <translation>筛选视频</translation>
    </message>
    <message>
        <source>Videos are compared by their frames' features alone. No wording and no training takes part, so the base and the enhanced model agree. Press Enter, or double-click, to go to a video.</source>
        <translation>视频之间只按帧特征比较，与措辞和训练无关，因此基线模型与增强模型结果相同。按回车键或双击可转到该视频。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>The most alike</source>
        <translation>最相似的视频</translation>
    </message>
    <message>
        <source>No other video is indexed yet.</source>
        <translation>还没有其他已索引的视频。</translation>
    </message>
    <message>
        <source>among %1, by the features “%2”</source>
        <translation>共 %1 个，按特征“%2”比较</translation>
    </message>
</context>
<context>
    <name>paralens::StandingBar</name>
    <message>
        <source>Of the other cases, %1 are worse than this one, %2 the same, and %3 better.</source>
        <translation>其他案例中，%1 个比它差，%2 个与它相同，%3 个比它好。</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 个更差</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 个更好</translation>
    </message>
    <message>
        <source>%1 like this</source>
        <translation>%1 个同此</translation>
    </message>
</context>
<context>
    <name>paralens::TestSetDialog</name>
    <message>
        <source>Test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>With hard negatives</source>
        <translation>包含难负例</translation>
    </message>
    <message>
        <source>Only variants that reviewers have approved</source>
        <translation>仅用审核员通过的变体</translation>
    </message>
    <message>
        <source>A frozen test set never changes, so every model meets the same wordings. It is exported in its dataset's own format, for your own script to run on.</source>
        <translation>冻结的测试集不再改变，因此每个模型面对的措辞都相同。它按所属数据集的格式导出，供你自己的脚本运行。</translation>
    </message>
    <message>
        <source>Freeze a new one</source>
        <translation>冻结一个新的</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Imported and typed ones if there are any, else generated</source>
        <translation>优先用导入和手动输入的，没有则用生成的</translation>
    </message>
    <message>
        <source>Imported and typed</source>
        <translation>导入和手动输入的</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>生成的</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Rewrites a query</source>
        <translation>每个查询的改写数</translation>
    </message>
    <message>
        <source>As many as each has</source>
        <translation>有多少用多少</translation>
    </message>
    <message>
        <source>Exactly %1; a query with fewer gets none</source>
        <translation>恰好 %1 条；不足的查询不含改写</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>A query file (optional for a new set)</source>
        <translation>查询文件（新测试集可不填）</translation>
    </message>
    <message>
        <source>The test set “%1” is frozen. Queries: %2. Variants: %3.</source>
        <translation>测试集“%1”已冻结。查询：%2。变体：%3。</translation>
    </message>
    <message>
        <source>It is written to %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>paralens::TextsView</name>
    <message>
        <source>Texts for the video</source>
        <translation>视频对应的文本</translation>
    </message>
    <message>
        <source>Filter texts</source>
        <translation>筛选文本</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Enhanced</source>
        <translation>增强</translation>
    </message>
    <message>
        <source>%1
Of %2</source>
        <translation>%1
属于 %2</translation>
    </message>
    <message>
        <source>own</source>
        <translation>本视频</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>No other video has a caption to rank against. Questions are not ranked.</source>
        <translation>其他视频都没有可供比较的描述。问答题不参与排名。</translation>
    </message>
    <message>
        <source>Neither model can score texts on this video. Pick live models.</source>
        <translation>两个模型都无法在此视频上为文本打分。请选择实时模型。</translation>
    </message>
    <message>
        <source>rank; other videos' texts: %1</source>
        <translation>排名；其他视频的文本：%1 条</translation>
    </message>
</context>
<context>
    <name>paralens::ThresholdsDialog</name>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>They sift this project's stored variants. Nothing is generated again.</source>
        <translation>阈值用于筛选本项目已存储的变体，不会重新生成任何内容。</translation>
    </message>
    <message>
        <source>O1: least entailment of a positive</source>
        <translation>O1：正例的蕴含度下限</translation>
    </message>
    <message>
        <source>O2 and O3: most ROUGE-L</source>
        <translation>O2 和 O3：ROUGE-L 上限</translation>
    </message>
    <message>
        <source>O2: least tree distance</source>
        <translation>O2：句法树距离下限</translation>
    </message>
    <message>
        <source>Most fluency lost, in nats</source>
        <translation>流畅度损失上限（奈特）</translation>
    </message>
    <message>
        <source>Most entailment of a negative</source>
        <translation>负例的蕴含度上限</translation>
    </message>
    <message>
        <source>Most contradiction of an attribute</source>
        <translation>属性的矛盾度上限</translation>
    </message>
    <message>
        <source>Least entailment of an attribute</source>
        <translation>属性的蕴含度下限</translation>
    </message>
    <message>
        <source>Positives to keep</source>
        <translation>保留的正例数</translation>
    </message>
</context>
<context>
    <name>paralens::ThumbnailStrip</name>
    <message>
        <source>%1
score %2</source>
        <translation>%1
得分 %2</translation>
    </message>
</context>
<context>
    <name>paralens::TourBook</name>
    <message>
        <source>My tour</source>
        <translation>我的导览</translation>
    </message>
    <message>
        <source>The tours were changed elsewhere, and are read again. Make your change once more.</source>
        <translation>导览已在别处被修改，现已重新读取。请再做一次更改。</translation>
    </message>
    <message>
        <source>no note</source>
        <translation>无备注</translation>
    </message>
</context>
<context>
    <name>paralens::TourPanel</name>
    <message>
        <source>Tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>The tour's cases</source>
        <translation>导览中的案例</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What to say about this case</source>
        <translation>关于此案例要讲的话</translation>
    </message>
    <message>
        <source>Add case</source>
        <translation>添加案例</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Add the case that the views show, at the selected wording</source>
        <translation>添加视图中显示的案例，并记下所选措辞</translation>
    </message>
    <message>
        <source>Filter the tour</source>
        <translation>筛选导览</translation>
    </message>
    <message>
        <source>Open a project to save its cases as a tour.</source>
        <translation>打开项目后，可把其中的案例存为导览。</translation>
    </message>
    <message>
        <source>Change the tour</source>
        <translation>修改导览</translation>
    </message>
    <message>
        <source>Move the case &amp;up</source>
        <translation>上移案例(&amp;U)</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move the case &amp;down</source>
        <translation>下移案例(&amp;D)</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>Re&amp;move the case</source>
        <translation>移除案例(&amp;M)</translation>
    </message>
    <message>
        <source>U&amp;ndo</source>
        <translation>撤销(&amp;N)</translation>
    </message>
    <message>
        <source>Ne&amp;w tour…</source>
        <translation>新建导览(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Rename the tour…</source>
        <translation>重命名导览(&amp;R)…</translation>
    </message>
    <message>
        <source>De&amp;lete the tour</source>
        <translation>删除导览(&amp;L)</translation>
    </message>
    <message>
        <source>New tour</source>
        <translation>新建导览</translation>
    </message>
    <message>
        <source>Rename the tour</source>
        <translation>重命名导览</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No case is shown. Pick a query, or type a sentence.</source>
        <translation>当前没有显示案例。请选择一个查询，或输入一个句子。</translation>
    </message>
</context>
<context>
    <name>paralens::TrainingDialog</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>The base is trained beside every recipe. What is finished is never trained again, and what is stopped goes on from where it was.</source>
        <translation>基线模型会与每个配方一同训练。已完成的不会重复训练，已停止的会从中断处继续。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Experiments (*.json)</source>
        <translation>实验 (*.json)</translation>
    </message>
    <message>
        <source>Run an experiment file…</source>
        <translation>运行实验文件…</translation>
    </message>
    <message>
        <source>Save this grid…</source>
        <translation>保存此实验网格…</translation>
    </message>
    <message>
        <source>Stopped. Train again to go on from here.</source>
        <translation>已停止。再次训练即可从这里继续。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>&amp;Curves</source>
        <translation>曲线(&amp;C)</translation>
    </message>
    <message>
        <source>T&amp;able</source>
        <translation>表格(&amp;A)</translation>
    </message>
    <message>
        <source>The curves as PDF and, once it is made, the table with its manifest</source>
        <translation>曲线导出为 PDF；表格生成后，连同清单一并导出</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The grid is in %1.</source>
        <translation>实验网格位于 %1。</translation>
    </message>
    <message>
        <source>The curves and the table are in %1.</source>
        <translation>曲线和表格位于 %1。</translation>
    </message>
    <message>
        <source>The curves are in %1.</source>
        <translation>曲线位于 %1。</translation>
    </message>
    <message>
        <source>R@1 at IoU 0.5</source>
        <translation>R@1，IoU 0.5</translation>
    </message>
    <message>
        <source>R@1, text to video</source>
        <translation>R@1，文本检索视频</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>paralens::VariantDialog</name>
    <message>
        <source>Add a variant</source>
        <translation>添加变体</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Of “%1”</source>
        <translation>原句：“%1”</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The question in other words or, for a negative, a wrong answer</source>
        <translation>换一种说法提问；若是负例，则写一个错误答案</translation>
    </message>
    <message>
        <source>It has</source>
        <translation>与原句相比</translation>
    </message>
    <message>
        <source>The same meaning</source>
        <translation>意思相同</translation>
    </message>
    <message>
        <source>Another %1</source>
        <translation>%1不同</translation>
    </message>
</context>
<context>
    <name>paralens::VariantModel</name>
    <message>
        <source>word</source>
        <translation>换词</translation>
    </message>
    <message>
        <source>structure</source>
        <translation>改句式</translation>
    </message>
    <message>
        <source>original</source>
        <translation>原句</translation>
    </message>
    <message>
        <source>%1 · seen</source>
        <translation>%1 · 见过</translation>
    </message>
    <message>
        <source>This wording was seen in training.</source>
        <translation>此措辞在训练中出现过。</translation>
    </message>
    <message>
        <source>Made by: %1</source>
        <translation>生成器：%1</translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>Prompt: %1</source>
        <translation>提示词：%1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Made from: %1</source>
        <translation>源自：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Entailment</source>
        <translation>蕴含度</translation>
    </message>
    <message>
        <source>ROUGE-L</source>
        <translation>ROUGE-L</translation>
    </message>
    <message>
        <source>Tree distance</source>
        <translation>句法树距离</translation>
    </message>
    <message>
        <source>Mean log-probability</source>
        <translation>平均对数概率</translation>
    </message>
    <message>
        <source>Fluency lost, in nats</source>
        <translation>流畅度损失（奈特）</translation>
    </message>
    <message>
        <source>Same meaning</source>
        <translation>意思相同</translation>
    </message>
    <message>
        <source>One component changed</source>
        <translation>改动一个成分</translation>
    </message>
    <message>
        <source>The same changes, in each positive's form</source>
        <translation>同样的改动，用于各正例的句式</translation>
    </message>
    <message>
        <source>Rejected by the critics</source>
        <translation>被评判器拒绝</translation>
    </message>
</context>
<context>
    <name>paralens::VariantsView</name>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Filter the wordings of all views</source>
        <translation>筛选所有视图中的措辞</translation>
    </message>
    <message>
        <source>being made…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>no rewrite passed the critics; try other words</source>
        <translation>没有改写通过评判器；请换些词试试</translation>
    </message>
    <message>
        <source>machine-made; new words are underlined</source>
        <translation>机器生成；新词带下划线</translation>
    </message>
    <message>
        <source>new words are underlined</source>
        <translation>新词带下划线</translation>
    </message>
</context>
<context>
    <name>paralens::VideoSearchView</name>
    <message>
        <source>Retrieval</source>
        <translation>检索</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>paralens::ViewMenu</name>
    <message>
        <source>Vie&amp;w</source>
        <translation>视图(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Alt+%1</source>
        <translation>Alt+%1</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Jobs</source>
        <translation>任务(&amp;J)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export as a picture</source>
        <translation>导出为图片(&amp;E)</translation>
    </message>
    <message>
        <source>PDF or PNG (*.pdf *.png)</source>
        <translation>PDF 或 PNG (*.pdf *.png)</translation>
    </message>
    <message>
        <source>It is written to %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>paralens::WelcomePage</name>
    <message>
        <source>Edit the guidelines</source>
        <translation>编辑指南</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Guidelines for review</source>
        <translation>审核指南</translation>
    </message>
    <message>
        <source>One key decides an item, and each button shows its key. Every decision is saved at once, so you can stop at any moment. F1 brings this page back.</source>
        <translation>按一个键即可判定一个条目，每个按钮上都标有对应的键。每次判定都会立即保存，你可以随时停下。按 F1 可回到本页。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Guidelines</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>It is stored with your votes</source>
        <translation>会与你的投票一同保存</translation>
    </message>
    <message>
        <source>This package was made for %1. Items: %2.</source>
        <translation>此审核包是为 %1 制作的。条目：%2。</translation>
    </message>
    <message>
        <source>Next you choose what to put up for review.</source>
        <translation>接下来选择要提交审核的内容。</translation>
    </message>
    <message>
        <source>Items up for review: %1.</source>
        <translation>待审核的条目：%1。</translation>
    </message>
</context>
<context>
    <name>paralens::WordStrip</name>
    <message>
        <source>S1: how far the sentence's meaning moves without the word</source>
        <translation>S1：去掉该词后句意偏移多少</translation>
    </message>
</context>
<context>
    <name>paralens::Workbench</name>
    <message>
        <source>Type a sentence about this video and press Enter, or pick a query at the left.</source>
        <translation>输入一句描述此视频的话并按回车键，或在左侧选择一个查询。</translation>
    </message>
    <message>
        <source>Import videos to begin: drop them on this window, or use File &gt; Import.</source>
        <translation>请先导入视频：把它们拖到此窗口，或使用“文件 &gt; 导入”。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Cancelled. Press Enter in the query box to run it again.</source>
        <translation>已取消。在查询框中按回车键可重新运行。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message numerus="yes">
        <source>%n video(s) could not be indexed. %1</source>
        <translation>
            <numerusform>有 %n 个视频无法建立索引。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs trained: %1.</source>
        <translation>本次完成的训练：%1。</translation>
    </message>
    <message>
        <source>Runs trained: %1. Finished before, and so not trained again: %2.</source>
        <translation>本次完成的训练：%1。此前已完成、未重复训练：%2。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>paralens::WorkerDialog</name>
    <message>
        <source>Attach a live model</source>
        <translation>接入实时模型</translation>
    </message>
    <message>
        <source>Start and attach</source>
        <translation>启动并接入</translation>
    </message>
    <message>
        <source>A worker is a program of yours that answers with spans, scores or embeddings. The command is kept among your own settings, never in a project, and runs when you pick its model.</source>
        <translation>工作进程是你自己的程序，负责返回时段、得分或嵌入。命令保存在你的个人设置中，绝不写入项目，并在你选择其模型时运行。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>As it will stand in the lists of models</source>
        <translation>在模型列表中显示的名称</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>python my_worker.py "my checkpoint"</source>
        <translation>python my_worker.py "my checkpoint"</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>运行目录</translation>
    </message>
    <message>
        <source>A folder (optional)</source>
        <translation>文件夹（可选）</translation>
    </message>
    <message>
        <source>Through ssh</source>
        <translation>通过 ssh</translation>
    </message>
    <message>
        <source>user@server, which must let you in by a key (optional)</source>
        <translation>user@server，须能用密钥登录（可选）</translation>
    </message>
    <message>
        <source>Needed only if the worker opens videos itself</source>
        <translation>仅当工作进程自己打开视频时才需要</translation>
    </message>
    <message>
        <source>“%1” is attached, and gives %2. Pick it as the base or the enhanced model.</source>
        <translation>“%1”已接入，可提供：%2。请将它选为基线模型或增强模型。</translation>
    </message>
</context>
</TS>
