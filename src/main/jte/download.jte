@import fulcrum.report.folder.Attachments
@import fulcrum.result.Block
@param Block block
@param Attachments attachments
<a download="${attachments.csv(block)}" href="${attachments.embeddedCsv(block)}">${attachments.csv(block)}</a>
