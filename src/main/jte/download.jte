@import fulcrum.report.folder.Attachments
@import fulcrum.result.Block
@param Block block
@param Attachments attachments
<a href="${attachments.csv(block)}">${attachments.csv(block)}</a>
