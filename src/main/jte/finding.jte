@import fulcrum.report.folder.Attachments
@import fulcrum.result.*
@param Finding finding
@param Attachments attachments
@for(Block evidence : finding.evidence())
  !{Block block = evidence.shown();}
  @if(block instanceof Chart chart && chart.kind() == Chart.Kind.BARS && chart.series().size() == 1)
    @template.bars(chart)
  @elseif(block instanceof Block.Listing listing && listing.language() == Block.Language.SH)
    <details class="again"><summary>See it again</summary>@template.block(block, "", attachments)</details>
  @else
    @template.block(block, "", attachments)
  @endif
@endfor
